package publish

import (
	"cmp"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"net/textproto"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"wallchart/model/modeltest"
	"wallchart/reports/site"

	"github.com/zalando/go-keyring"
	"golang.org/x/crypto/ssh"
)

func TestMain(m *testing.M) {
	keyring.MockInit() // the tests keep out of the real keychain
	os.Exit(m.Run())
}

func listener(t *testing.T) (net.Listener, int) {
	l, err := net.Listen("tcp", "127.0.0.1:0")
	modeltest.Must(t, err)
	return l, l.Addr().(*net.TCPAddr).Port
}

func fileOf(t *testing.T, content []byte) string {
	path := filepath.Join(t.TempDir(), "file")
	modeltest.Must(t, os.WriteFile(path, content, 0o600))
	return path
}

func newKey(t *testing.T) (file string, signer ssh.Signer) {
	_, key, err := ed25519.GenerateKey(rand.Reader)
	modeltest.Must(t, err)
	block, err := ssh.MarshalPrivateKey(key, "")
	modeltest.Must(t, err)
	signer, err = ssh.NewSignerFromKey(key)
	modeltest.Must(t, err)
	return fileOf(t, pem.EncodeToMemory(block)), signer
}

// trusting checks that an unknown and a changed server are refused, and then trusts it.
func trusting(t *testing.T, target Target) Target {
	untrusted, _ := errors.AsType[*UntrustedError](wantFailure(t, target, "not yet trusted", true))
	target.Trusted = "SHA256:another"
	_ = wantFailure(t, target, "different key", true)
	target.Trusted = untrusted.Fingerprint
	return target
}

func TestAPasswordGoesOnlyToATrustedServerAndAWrongOneIsNotRepeated(t *testing.T) {
	l, port := listener(t)
	defer func() { _ = l.Close() }()
	var heard atomic.Int32
	config := &ssh.ServerConfig{PasswordCallback: func(_ ssh.ConnMetadata, password []byte) (*ssh.Permissions, error) {
		if string(password) == "secret" {
			heard.Add(1)
		}
		return nil, errors.New("wrong")
	}}
	_, host := newKey(t)
	config.AddHostKey(host)
	go func() {
		for conn, err := l.Accept(); err == nil; conn, err = l.Accept() {
			_, _, _, _ = ssh.NewServerConn(conn, config)
		}
	}()
	target := to(fmt.Sprintf("sftp://club@127.0.0.1:%d/", port))
	target.Password = "secret"
	p := follow(newNoticeBoard(), trusting(t, target), func(Status) {}, quickPace)
	<-p.ended
	if status := p.Status(); !status.Stopped || heard.Load() != 1 {
		t.Errorf("the password was sent %d times, and the status is %+v", heard.Load(), status)
	}
}

func TestStoppingDoesNotWaitForASilentServer(t *testing.T) {
	for _, scheme := range []string{"sftp", "ftps"} {
		l, port := listener(t)
		p := follow(newNoticeBoard(), to(fmt.Sprintf("%s://club@127.0.0.1:%d/", scheme, port)), func(Status) {}, quickPace)
		conn, err := l.Accept()
		modeltest.Must(t, err)
		p.Stop()
		modeltest.Must(t, errors.Join(p.Status().Problem, conn.Close(), l.Close()))
	}
}

func TestBadTargetsAreNamed(t *testing.T) {
	for where, cause := range map[string]string{
		" ": "nowhere", "ftp://me@127.0.0.1/": "only over SFTP and FTPS", "sftp://me:secret@127.0.0.1/": "leave the password out",
		"sftp://127.0.0.1/": "needs a user", "ftps://me@:x/": "not the address",
	} {
		if err := wantFailure(t, to(where), cause, true); strings.Contains(err.Error(), "secret@") {
			t.Error("the message repeats the password")
		}
	}
}

// scriptedFTPS answers each command by its first word, and starts TLS after a 234.
func scriptedFTPS(t *testing.T, replies map[string]string) Target {
	l, port := listener(t)
	t.Cleanup(func() { _ = l.Close() })
	own := certificate(t, "ftp.example", nil)
	go func() {
		for conn, err := l.Accept(); err == nil; conn, err = l.Accept() {
			text := textproto.NewConn(conn)
			for line := "hello"; err == nil; line, err = text.ReadLine() {
				word, _, _ := strings.Cut(line, " ")
				reply := cmp.Or(replies[word], map[string]string{"hello": "220 Hello", "AUTH": "234 Go on", "USER": "331 Password"}[word], "221 Bye")
				if _ = text.PrintfLine("%s", reply); strings.HasPrefix(reply, "234") {
					text = textproto.NewConn(tls.Server(conn, &tls.Config{Certificates: []tls.Certificate{own}}))
				}
			}
			_ = conn.Close()
		}
	}()
	target := to(fmt.Sprintf("ftps://club@127.0.0.1:%d/", port))
	target.Trusted = fmt.Sprintf("SHA256:%x", sha256.Sum256(own.Certificate[0]))
	return target
}

// certificate makes one for a name, signed by the issuer or else by itself.
func certificate(t *testing.T, name string, issuer *tls.Certificate) tls.Certificate {
	public, private, err := ed25519.GenerateKey(rand.Reader)
	modeltest.Must(t, err)
	own := &x509.Certificate{
		Subject: pkix.Name{CommonName: name}, DNSNames: []string{name}, NotAfter: time.Now().Add(time.Hour),
		IsCA: issuer == nil, BasicConstraintsValid: true,
	}
	signer := cmp.Or(issuer, &tls.Certificate{Leaf: own, PrivateKey: private})
	raw, err := x509.CreateCertificate(rand.Reader, own, signer.Leaf, public, signer.PrivateKey)
	modeltest.Must(t, err)
	leaf, err := x509.ParseCertificate(raw)
	modeltest.Must(t, err)
	return tls.Certificate{Certificate: [][]byte{raw}, PrivateKey: private, Leaf: leaf}
}

func TestABusyServerIsTriedAgainAndARefusalIsNot(t *testing.T) {
	for _, c := range []struct {
		to, reply, cause string
		permanent        bool
	}{
		{"hello", "421 There are too many connected users", "is busy", false},
		{"hello", "530 Sorry, the maximum number of clients are already connected", "is busy", false},
		{"hello", "421 Too many connection attempts, try again later", "is busy", false},
		{"USER", "421 Service not available", "is busy", false},
		{"PASS", "530 Sorry, the maximum number of clients (1) for this user are already connected.", "is busy", false},
		{"PASS", "421 Too many connections (8) from this IP", "is busy", false},
		{"AUTH", "530 Please login with USER and PASS.", "did not offer FTPS", true},
		{"USER", "530 Permission denied.", "did not let club in", true},
		{"PASS", "530 Login incorrect.", "did not let club in", true},
		{"PASS", "421 Too many failed attempts", "did not let club in", true},
	} {
		_ = wantFailure(t, scriptedFTPS(t, map[string]string{c.to: c.reply}), c.cause, c.permanent)
	}
}

func TestARenewedCertificateIsTrustedOnlyIfItIsVouchedFor(t *testing.T) {
	authority, roots := certificate(t, "authority", nil), x509.NewCertPool()
	roots.AddCert(authority.Leaf)
	var target Target
	check := func(name string, issuer *tls.Certificate) *UntrustedError {
		untrusted, _ := errors.AsType[*UntrustedError](target.trustCertificate("club.example", []*x509.Certificate{certificate(t, name, issuer).Leaf}, roots))
		return untrusted
	}
	modeltest.Equal(t, check("club.example", &authority), nil)
	target.Trusted = check("web7.host.example", &authority).Fingerprint
	modeltest.Equal(t, target.Trusted, "web7.host.example/authority")
	modeltest.Equal(t, check("web7.host.example", &authority), nil)
	forger := certificate(t, "authority", nil)
	for _, untrusted := range []*UntrustedError{check("web8.host.example", &authority), check("web7.host.example", &forger), check("club.example", nil)} {
		modeltest.Equal(t, untrusted != nil && untrusted.Changed, true)
	}
}

func TestAnyOfAServersKeysMayBeTrustedAndEd25519IsShown(t *testing.T) {
	l, port := listener(t)
	defer func() { _ = l.Close() }()
	config := &ssh.ServerConfig{PasswordCallback: func(ssh.ConnMetadata, []byte) (*ssh.Permissions, error) { return nil, errors.New("wrong") }}
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	modeltest.Must(t, err)
	older, err := ssh.NewSignerFromKey(key)
	modeltest.Must(t, err)
	_, usual := newKey(t)
	config.AddHostKey(older)
	config.AddHostKey(usual)
	go func() {
		for conn, err := l.Accept(); err == nil; conn, err = l.Accept() {
			_, _, _, _ = ssh.NewServerConn(conn, config)
		}
	}()
	target := to(fmt.Sprintf("sftp://club@127.0.0.1:%d/", port))
	_ = wantFailure(t, target, "its ED25519 key is "+ssh.FingerprintSHA256(usual.PublicKey()), true)
	target.Trusted = ssh.FingerprintSHA256(older.PublicKey())
	_ = wantFailure(t, target, "did not let", true)
}

type brokenSource struct{ Source }

func (brokenSource) Site() (*site.Site, error) { panic("a fault") }

func TestAPanicStopsOnlyThePublisher(t *testing.T) {
	home := t.TempDir()
	t.Setenv("WALLCHART_HOME", home)
	p := follow(brokenSource{newNoticeBoard()}, to(t.TempDir()), func(Status) {}, quickPace)
	<-p.ended
	modeltest.Refused(t, p.Status().Problem, "errors.log")
	log, err := os.ReadFile(filepath.Join(home, "errors.log"))
	modeltest.Must(t, err)
	modeltest.Equal(t, p.Status().Stopped && strings.Contains(string(log), "brokenSource"), true)
}
