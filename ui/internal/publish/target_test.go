package publish

import (
	"crypto/ed25519"
	"crypto/rand"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"wallchart/model/modeltest"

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
