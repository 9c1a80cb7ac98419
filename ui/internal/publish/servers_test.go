//go:build servers

// These tests run a real OpenSSH and vsftpd on loopback ports: make test-servers.

package publish

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"testing"
	"time"

	"wallchart/model/modeltest"

	"golang.org/x/crypto/ssh"
)

func installed(t *testing.T, program, from string) string {
	for _, name := range []string{program, "/usr/sbin/" + program} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Fatalf("this needs %s, from %s", program, from)
	return ""
}

func freePort(t *testing.T) int {
	l, port := listener(t)
	modeltest.Must(t, l.Close())
	return port
}

// runServer starts a program and waits for its loopback port.
func runServer(t *testing.T, port int, program string, args ...string) {
	var log bytes.Buffer
	server := exec.CommandContext(t.Context(), program, args...)
	server.Stdout, server.Stderr, server.WaitDelay = &log, &log, time.Second
	modeltest.Must(t, server.Start())
	ended := make(chan struct{})
	go func() {
		_ = server.Wait()
		close(ended)
	}()
	t.Cleanup(func() { <-ended })
	for {
		if conn, err := net.Dial("tcp", fmt.Sprintf("127.0.0.1:%d", port)); err == nil {
			modeltest.Must(t, conn.Close())
			return
		}
		select {
		case <-ended:
			t.Fatalf("%s did not start: %s", program, &log)
		case <-time.After(20 * time.Millisecond):
		}
	}
}

func TestServerOpenSSH(t *testing.T) {
	sshd, port, home := installed(t, "sshd", "openssh-server"), freePort(t), t.TempDir()
	if os.Geteuid() == 0 {
		modeltest.Must(t, os.MkdirAll("/run/sshd", 0o755)) // its service would have made this
	}
	hostKey, host := newKey(t)
	ownKey, own := newKey(t)
	me, err := user.Current()
	modeltest.Must(t, err)
	target := to(fmt.Sprintf("sftp://%s@127.0.0.1:%d/www/open", me.Username, port))
	target.KeyFile = ownKey
	_ = wantFailure(t, target, "cannot be reached", false)
	runServer(t, port, sshd, "-D", "-e", "-f", fileOf(t, fmt.Appendf(nil,
		"ListenAddress 127.0.0.1:%d\nHostKey %s\nAuthorizedKeysFile %s\nPidFile none\nStrictModes no\nPasswordAuthentication no\nKbdInteractiveAuthentication no\nSubsystem sftp internal-sftp -d %s\n",
		port, hostKey, fileOf(t, ssh.MarshalAuthorizedKey(own.PublicKey())), home)))
	if target = trusting(t, target); target.Trusted != ssh.FingerprintSHA256(host.PublicKey()) {
		t.Errorf("the fingerprint shown is %s", target.Trusted)
	}
	checkMirroring(t, target, filepath.Join(home, "www", "open"))
	target.KeyFile, _ = newKey(t)
	_ = wantFailure(t, target, "did not let", true)
}

func TestServerVsftpd(t *testing.T) {
	vsftpd, port, home := installed(t, "vsftpd", "vsftpd"), freePort(t), t.TempDir()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	modeltest.Must(t, err)
	certificate := &x509.Certificate{NotAfter: time.Now().Add(time.Hour)}
	public, err := x509.CreateCertificate(rand.Reader, certificate, certificate, key.Public(), key)
	modeltest.Must(t, err)
	private, err := x509.MarshalPKCS8PrivateKey(key)
	modeltest.Must(t, err)
	both := append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: public}), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private})...)
	runServer(t, port, vsftpd, fileOf(t, fmt.Appendf(nil, "listen=YES\nlisten_address=127.0.0.1\nlisten_port=%d\nrun_as_launching_user=YES\n"+
		"anonymous_enable=YES\nanon_root=%s\nsecure_email_list_enable=YES\nemail_password_file=%s\ndelay_failed_login=0\n"+
		"write_enable=YES\nanon_upload_enable=YES\nanon_mkdir_write_enable=YES\nanon_other_write_enable=YES\nanon_umask=022\n"+
		"ssl_enable=YES\nallow_anon_ssl=YES\nforce_anon_logins_ssl=YES\nforce_anon_data_ssl=YES\nrsa_cert_file=%s\n",
		port, home, fileOf(t, []byte("open sesame\n")), fileOf(t, both))))
	target := trusting(t, to(fmt.Sprintf("ftps://anonymous@127.0.0.1:%d/www/open", port)))
	target.Password = "wrong"
	_ = wantFailure(t, target, "did not let anonymous in", true)
	target.Password = "open sesame"
	modeltest.Must(t, target.KeepPassword())
	target.Password = ""
	checkMirroring(t, target, filepath.Join(home, "www", "open"))
}
