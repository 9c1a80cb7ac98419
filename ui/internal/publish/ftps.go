package publish

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/textproto"
	"net/url"
	"path"
	"regexp"
	"strconv"
	"strings"

	"github.com/jlaffaye/ftp"
)

type ftpsFolder struct {
	conn *ftp.ServerConn
	// session is how the latest connection was secured.
	session *tls.ConnectionState
}

// implicitPort is where FTPS speaks TLS from the first byte.
const implicitPort = "990"

func openFTPS(ctx context.Context, server *url.URL, t Target) (_ destination, err error) {
	p := ftpsFolder{session: &tls.ConnectionState{}}
	config, implicit := p.tlsFor(server.Hostname(), t), server.Port() == implicitPort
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
	var last lastReply
	p.conn, err = ftp.Dial(net.JoinHostPort(server.Hostname(), cmp.Or(server.Port(), "21")), secure, dialler, ftp.DialWithDebugOutput(&last))
	if err != nil {
		return nil, last.explain(err, server, permanentError{fmt.Errorf("%s did not offer FTPS, so nothing was sent: %w", server.Hostname(), err)})
	}
	if err = p.conn.Login(server.User.Username(), t.Password); err != nil {
		err = last.explain(err, server, refusedLogin(server))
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

// lastReply follows the conversation with a server, to keep its latest reply. The library gives no code for some.
type lastReply struct {
	code, text    string
	askedPassword bool
}

var (
	replyLine = regexp.MustCompile(`(?m)^(\d{3}) (.*?)\r?$`)
	// Some servers say that they are full with the code for a wrong password.
	saysBusy   = regexp.MustCompile(`(?i)maximum|too many|busy|try again|\bmax\b|limit`)
	saysFailed = regexp.MustCompile(`(?i)fail|attempt|incorrect|password`)
)

func (r *lastReply) Write(heard []byte) (int, error) {
	for _, line := range replyLine.FindAllSubmatch(heard, -1) {
		r.code, r.text = string(line[1]), string(line[2])
		r.askedPassword = r.askedPassword || r.code == strconv.Itoa(ftp.StatusUserOK)
	}
	return len(heard), nil
}

// explain returns refusal if err is the server's last word, and otherwise an error that is worth another try.
func (r *lastReply) explain(err error, server *url.URL, refusal error) error {
	reply, isReply := errors.AsType[*textproto.Error](err)
	switch {
	case isReply:
		r.code, r.text = strconv.Itoa(reply.Code), reply.Msg
	case r.text == "" || !strings.HasSuffix(err.Error(), r.text):
		return err
	}
	if wrongPassword := r.askedPassword && saysFailed.MatchString(r.text); !wrongPassword && (r.code[0] == '4' || saysBusy.MatchString(r.text)) {
		return fmt.Errorf("%s is busy, and says “%s”", server.Hostname(), r.text)
	}
	return refusal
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

func (p ftpsFolder) tlsFor(host string, t Target) *tls.Config {
	return &tls.Config{
		ServerName: host, MinVersion: tls.VersionTLS12,
		ClientSessionCache: tls.NewLRUClientSessionCache(0), // servers ask each transfer to resume the session
		InsecureSkipVerify: true,                            // VerifyConnection checks instead
		VerifyConnection: func(state tls.ConnectionState) error {
			*p.session = state
			return t.trustCertificate(host, state.PeerCertificates, nil)
		},
	}
}

// explainTransfer names the cause where a server insists that a transfer resumes the session, and Go cannot do
// that: under TLS 1.2 it resumes only by a ticket, which ProFTPD does not give.
func (p ftpsFolder) explainTransfer(err error) error {
	reply, ok := errors.AsType[*textproto.Error](err)
	refused := ok && (reply.Code == ftp.StatusCanNotOpenDataConnection || reply.Code == 522)
	if refused && p.session.Version == tls.VersionTLS12 && !p.session.DidResume {
		return permanentError{fmt.Errorf("the server wants each transfer to reuse its TLS 1.2 session, which Wallchart cannot do: "+
			"publish by SFTP, or ask your web host to allow TLS 1.3 or to stop requiring session reuse (%w)", reply)}
	}
	return err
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
	return namesOf(entries, func(e *ftp.Entry) string { return e.Name }), p.explainTransfer(err)
}

func (p ftpsFolder) read(name string) ([]byte, error) { return download(p.conn.Retr(name)) }

func (p ftpsFolder) write(name string, content []byte) error {
	return p.explainTransfer(p.conn.Stor(name, bytes.NewReader(content)))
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
