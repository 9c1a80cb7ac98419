package publish

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/pkg/sftp"
	"golang.org/x/crypto/ssh"
)

type sftpFolder struct {
	conn   net.Conn
	client *sftp.Client
	folder string
}

// typeOfKey has the index in keyTypes of each trusted fingerprint that a server has shown, so that later
// uploads connect only once.
var typeOfKey sync.Map

// openSFTP asks for each of the server's keys in turn, since the director may have accepted any.
func openSFTP(ctx context.Context, server *url.URL, t Target) (_ destination, refusal error) {
	first := 0
	if known, ok := typeOfKey.Load(t.Trusted); ok {
		first = known.(int)
	}
	for i := range keyTypes {
		at := (first + i) % len(keyTypes)
		folder, err := connectSFTP(ctx, server, t, slices.Concat(slices.Concat(keyTypes[at:]...), slices.Concat(keyTypes[:at]...)))
		if _, untrusted := errors.AsType[*UntrustedError](err); !untrusted || t.Trusted == "" {
			if err == nil {
				typeOfKey.Store(t.Trusted, at)
			}
			return folder, err
		}
		refusal = cmp.Or(refusal, err)
	}
	return nil, refusal
}

func connectSFTP(ctx context.Context, server *url.URL, t Target, keyOrder []string) (_ destination, err error) {
	auth, err := authMethods(t)
	if err != nil {
		return nil, permanentError{err}
	}
	address := net.JoinHostPort(server.Hostname(), cmp.Or(server.Port(), "22"))
	conn, err := dial(ctx, address)
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			_ = conn.Close()
		}
	}()
	session, channels, requests, err := ssh.NewClientConn(conn, address, &ssh.ClientConfig{
		User: server.User.Username(), Auth: auth, HostKeyAlgorithms: keyOrder,
		HostKeyCallback: func(_ string, _ net.Addr, key ssh.PublicKey) error {
			return t.trustKey(server.Hostname(), key)
		},
	})
	if permanent, ok := errors.AsType[permanentError](err); ok {
		return nil, permanent
	}
	if err != nil && strings.Contains(err.Error(), "unable to authenticate") { // the library gives it no type
		return nil, refusedLogin(server)
	}
	if err != nil {
		return nil, fmt.Errorf("%s did not answer as an SFTP server: %w", address, err)
	}
	client, err := sftp.NewClient(ssh.NewClient(session, channels, requests))
	if err != nil {
		return nil, fmt.Errorf("%s does not offer SFTP: %w", address, err)
	}
	p := &sftpFolder{conn, client, cmp.Or(folderOn(server), ".")}
	if err := client.MkdirAll(p.folder); err != nil {
		return nil, fmt.Errorf("the folder %s cannot be made on the server: %w", p.folder, err)
	}
	return p, nil
}

func authMethods(t Target) ([]ssh.AuthMethod, error) {
	if t.KeyFile == "" {
		answer := func(_, _ string, questions []string, _ []bool) ([]string, error) {
			return slices.Repeat([]string{t.Password}, len(questions)), nil
		}
		return []ssh.AuthMethod{ssh.Password(t.Password), ssh.KeyboardInteractive(answer)}, nil
	}
	file, err := os.ReadFile(t.KeyFile)
	if err != nil {
		return nil, fmt.Errorf("the key file cannot be read: %w", err)
	}
	key, err := ssh.ParsePrivateKey(file)
	if _, locked := errors.AsType[*ssh.PassphraseMissingError](err); locked {
		key, err = ssh.ParsePrivateKeyWithPassphrase(file, []byte(t.Password))
	}
	if err != nil {
		return nil, fmt.Errorf("%s is not a private key, or needs its passphrase as the password (%w)", t.KeyFile, err)
	}
	return []ssh.AuthMethod{ssh.PublicKeys(key)}, nil
}

func (p *sftpFolder) path(name string) string { return path.Join(p.folder, name) }

func (p *sftpFolder) list() ([]string, error) {
	entries, err := p.client.ReadDir(p.folder)
	return namesOf(entries, os.FileInfo.Name), err
}

func (p *sftpFolder) read(name string) ([]byte, error) { return download(p.client.Open(p.path(name))) }

func (p *sftpFolder) write(name string, content []byte) error {
	file, err := p.client.OpenFile(p.path(name), os.O_WRONLY|os.O_CREATE|os.O_TRUNC)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Close())
}

func (p *sftpFolder) rename(from, to string) error {
	if _, ok := p.client.HasExtension("posix-rename@openssh.com"); ok {
		return p.client.PosixRename(p.path(from), p.path(to))
	}
	_ = p.remove(to) // plain SFTP cannot rename onto a file, and there may be none
	return p.client.Rename(p.path(from), p.path(to))
}

func (p *sftpFolder) remove(name string) error { return p.client.Remove(p.path(name)) }

func (p *sftpFolder) close() {
	_ = p.client.Close()
	_ = p.conn.Close()
}
