// Package publish keeps a copy of a static site up to date, in a folder or on a
// web space reached by SFTP or FTPS.
package publish

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"github.com/zalando/go-keyring"

	"wallchart/model/hall"
)

// Target is where a site is published, and how to sign in there.
type Target struct {
	hall.Publishing
	// Password is empty for the one in the system's keychain.
	Password string
	// ShowMore lets the first upload show what the pages there withhold.
	ShowMore bool
}

// Within returns the target of a folder inside this one.
func (t Target) Within(folder string) Target {
	if t.Address != "" {
		t.Address = strings.TrimSuffix(strings.TrimSuffix(t.Address, "index.html"), "/") + "/" + url.PathEscape(folder) + "/"
	}
	if t.Remote() {
		t.To = strings.TrimSuffix(t.To, "/") + "/" + url.PathEscape(folder)
	} else {
		t.To = filepath.Join(t.To, folder)
	}
	return t
}

// A permanentError is a failure that stops publishing, since trying again cannot help.
// Web hosts lock out an address that keeps trying a wrong password.
type permanentError struct{ error }

func (e permanentError) Unwrap() error { return e.error }

// Remote reports whether the target is a server and not a folder.
func (t Target) Remote() bool { return strings.Contains(t.To, "://") }

// Check says what is wrong with the target as written.
func (t Target) Check() error {
	if strings.TrimSpace(t.To) == "" {
		return errors.New("there is nowhere to publish to: give a folder or a server")
	}
	if !t.Remote() {
		return nil
	}
	_, err := t.server()
	return err
}

func (t Target) server() (*url.URL, error) {
	const form = "write sftp://USER@HOST/FOLDER or ftps://USER@HOST/FOLDER"
	server, err := url.Parse(t.To)
	if err != nil {
		return nil, errors.New("that is not the address of a server: " + form)
	}
	_, hasPassword := server.User.Password()
	switch {
	case server.Scheme != "sftp" && server.Scheme != "ftps":
		return nil, fmt.Errorf("Wallchart publishes only over SFTP and FTPS, "+ //nolint:staticcheck // a proper name
			"which keep your password secret, and not over %s: %s", server.Scheme, form)
	case hasPassword:
		return nil, errors.New("leave the password out of the server's address, which is kept in the tournament file")
	case server.Hostname() == "" || server.User.Username() == "":
		return nil, errors.New("the server's address needs a user and a host: " + form)
	}
	return server, nil
}

func (t Target) open(ctx context.Context) (destination, error) {
	if err := t.Check(); err != nil {
		return nil, permanentError{err}
	}
	if !t.Remote() {
		return openFolder(t.To)
	}
	server, _ := t.server()
	if t.Password == "" {
		t.Password, _ = keyring.Get(keychainService, keychainUser(server)) // a missing one ends in refusedLogin
	}
	if server.Scheme == "sftp" {
		return openSFTP(ctx, server, t)
	}
	return openFTPS(ctx, server, t)
}

const keychainService = "Wallchart"

func keychainUser(server *url.URL) string {
	return server.Scheme + "://" + server.User.Username() + "@" + server.Host
}

// KeepPassword puts the target's password in the system's keychain.
func (t Target) KeepPassword() error {
	server, err := t.server()
	if err != nil {
		return err
	}
	return keyring.Set(keychainService, keychainUser(server), t.Password)
}

func refusedLogin(server *url.URL) error {
	return permanentError{fmt.Errorf("%s did not let %s in: check the user name and the password or key",
		server.Hostname(), server.User.Username())}
}

// folderOn returns the folder that an address names. As in an FTP address, it
// is within the user's own unless it begins with a second slash.
func folderOn(server *url.URL) string { return strings.TrimPrefix(server.Path, "/") }

// silenceLimit is how long a server may stay silent.
const silenceLimit = 30 * time.Second

// dial returns a connection that fails after silenceLimit, and closes when ctx ends.
func dial(ctx context.Context, address string) (timeoutConn, error) {
	conn, err := (&net.Dialer{Timeout: silenceLimit}).DialContext(ctx, "tcp", address)
	if err != nil {
		return timeoutConn{}, fmt.Errorf("the server cannot be reached: "+
			"check the internet connection and the server's name (%w)", err)
	}
	return timeoutConn{conn, context.AfterFunc(ctx, func() { _ = conn.Close() })}, nil
}

type timeoutConn struct {
	net.Conn
	release func() bool
}

func (c timeoutConn) Read(p []byte) (int, error) {
	_ = c.SetDeadline(time.Now().Add(silenceLimit)) // on a closed connection, Read fails too
	return c.Conn.Read(p)
}

func (c timeoutConn) Write(p []byte) (int, error) {
	_ = c.SetDeadline(time.Now().Add(silenceLimit))
	return c.Conn.Write(p)
}

func (c timeoutConn) CloseWrite() error { return c.Conn.(*net.TCPConn).CloseWrite() }

func (c timeoutConn) Close() error {
	c.release()
	return c.Conn.Close()
}
