package publish

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net"
	"net/textproto"
	"net/url"
	"path"
	"strings"

	"github.com/jlaffaye/ftp"
)

type ftpsFolder struct{ conn *ftp.ServerConn }

// implicitPort is where FTPS speaks TLS from the first byte.
const implicitPort = "990"

func openFTPS(ctx context.Context, server *url.URL, t Target) (_ destination, err error) {
	config, implicit := tlsFor(server.Hostname(), t), server.Port() == implicitPort
	secure := ftp.DialWithExplicitTLS(config)
	if implicit {
		secure = ftp.DialWithTLS(config)
	}
	// With our own dialler, the library adds TLS only to an explicit control connection. We add it to the rest.
	plain := !implicit
	dialler := ftp.DialWithDialFunc(func(_, address string) (net.Conn, error) {
		conn, err := dial(ctx, address)
		if err != nil {
			return nil, err
		}
		if plain {
			plain = false
			return conn, nil
		}
		return drainingConn{tls.Client(conn, config), conn}, nil
	})
	conn, err := ftp.Dial(net.JoinHostPort(server.Hostname(), cmp.Or(server.Port(), "21")), secure, dialler)
	if reply, ok := errors.AsType[*textproto.Error](err); ok {
		return nil, fmt.Errorf("%s did not offer FTPS, so nothing was sent: %w", server.Hostname(), reply)
	}
	if err != nil {
		return nil, err
	}
	p := ftpsFolder{conn}
	err = conn.Login(server.User.Username(), t.Password)
	if reply, ok := errors.AsType[*textproto.Error](err); ok && reply.Code == ftp.StatusNotLoggedIn {
		err = refusedLogin(server)
	}
	if err == nil {
		err = p.enter(folderOn(server))
	}
	if err != nil {
		p.close()
		return nil, err
	}
	return p, nil
}

// A drainingConn reads to the end before it closes. TLS 1.3 sends tickets that
// an upload never reads, and closing on unread bytes resets the connection, which
// throws away the end of the file.
type drainingConn struct {
	*tls.Conn
	tcp timeoutConn
}

func (c drainingConn) Close() error {
	if c.CloseWrite() == nil && c.tcp.CloseWrite() == nil {
		_, _ = io.CopyN(io.Discard, c.Conn, 1<<16)
	}
	return c.tcp.Close()
}

// tlsFor accepts a certificate that the system trusts for the host, or that the
// director has: a shared web space often has one made out to its provider.
func tlsFor(host string, t Target) *tls.Config {
	return &tls.Config{
		ServerName: host, MinVersion: tls.VersionTLS12,
		ClientSessionCache: tls.NewLRUClientSessionCache(0), // servers ask each transfer to resume the session
		InsecureSkipVerify: true,                            // VerifyConnection checks instead
		VerifyConnection: func(state tls.ConnectionState) error {
			own, issuers := state.PeerCertificates[0], x509.NewCertPool()
			for _, issuer := range state.PeerCertificates[1:] {
				issuers.AddCert(issuer)
			}
			sum := sha256.Sum256(own.Raw)
			untrusted := t.trust(host, "SHA256:"+hex.EncodeToString(sum[:]))
			if untrusted != nil {
				if _, err := own.Verify(x509.VerifyOptions{DNSName: host, Intermediates: issuers}); err != nil {
					return untrusted
				}
			}
			return nil
		},
	}
}

// enter changes to a folder, making it if need be.
func (p ftpsFolder) enter(folder string) error {
	if folder == "" || p.conn.ChangeDir(folder) == nil {
		return nil
	}
	for i, step := range strings.Split(path.Clean(folder), "/") {
		if i == 0 && step == "" {
			step = "/"
		}
		_ = p.conn.MakeDir(step) // it may be there already
		if err := p.conn.ChangeDir(step); err != nil {
			return fmt.Errorf("the folder %s cannot be made on the server: %w", folder, err)
		}
	}
	return nil
}

func (p ftpsFolder) list() ([]string, error) {
	entries, err := p.conn.List("")
	return namesOf(entries, func(e *ftp.Entry) string { return e.Name }), err
}

func (p ftpsFolder) read(name string) ([]byte, error) { return download(p.conn.Retr(name)) }

func (p ftpsFolder) write(name string, content []byte) error {
	return p.conn.Stor(name, bytes.NewReader(content))
}

func (p ftpsFolder) rename(from, to string) error {
	err := p.conn.Rename(from, to)
	// A server on Windows refuses to rename onto a file.
	if _, refused := errors.AsType[*textproto.Error](err); refused && p.remove(to) == nil {
		return p.conn.Rename(from, to)
	}
	return err
}

func (p ftpsFolder) remove(name string) error { return p.conn.Delete(name) }
func (p ftpsFolder) close()                   { _ = p.conn.Quit() }
