package publish

import (
	"cmp"
	"crypto/sha256"
	"crypto/x509"
	"encoding/hex"
	"fmt"
	"strings"

	"golang.org/x/crypto/ssh"

	"wallchart/model/words"
)

// UntrustedError is a server whose key or certificate the director has not
// accepted. Nothing has been sent to it, the password included.
type UntrustedError struct {
	Host, Fingerprint string
	// Kind says what the Fingerprint is, as in "the fingerprint of its ED25519 key".
	Kind string
	// Changed is set if another fingerprint was accepted before.
	Changed bool
}

func (e *UntrustedError) Error() string {
	if e.Changed {
		return fmt.Sprintf("%s has a different key from before, so nothing was sent: "+
			"ask your web host whether %s is now %s", e.Host, e.Kind, e.Fingerprint)
	}
	return fmt.Sprintf("%s is not yet trusted, so nothing was sent: "+
		"check with your web host that %s is %s", e.Host, e.Kind, e.Fingerprint)
}

// trust refuses any fingerprint but the one that the director accepted.
func (t Target) trust(host, kind, fingerprint string) error {
	if fingerprint == t.Trusted {
		return nil
	}
	return permanentError{&UntrustedError{host, fingerprint, kind, t.Trusted != ""}}
}

// keyTypes are a server's keys, in the order in which OpenSSH asks for them and so shows their fingerprints.
var keyTypes = [][]string{
	{ssh.KeyAlgoED25519},
	{ssh.KeyAlgoECDSA256, ssh.KeyAlgoECDSA384, ssh.KeyAlgoECDSA521},
	{ssh.KeyAlgoRSASHA512, ssh.KeyAlgoRSASHA256, ssh.KeyAlgoRSA},
}

func (t Target) trustKey(host string, key ssh.PublicKey) error {
	name, _, _ := strings.Cut(strings.TrimPrefix(key.Type(), "ssh-"), "-")
	return t.trust(host, "the fingerprint of its "+strings.ToUpper(name)+" key", ssh.FingerprintSHA256(key))
}

// trustCertificate accepts one that the roots vouch for as the host's, or that the director has accepted. nil roots
// are the system's. A shared web space often has one made out to its provider, and renews it every few months: if the
// roots vouch for that name, it is the name and the issuer that are accepted.
func (t Target) trustCertificate(host string, chain []*x509.Certificate, roots *x509.CertPool) error {
	own, issuers := chain[0], x509.NewCertPool()
	for _, issuer := range chain[1:] {
		issuers.AddCert(issuer)
	}
	sum := sha256.Sum256(own.Raw)
	untrusted := t.trust(host, "the fingerprint of its certificate", "SHA256:"+hex.EncodeToString(sum[:]))
	if untrusted == nil {
		return nil
	}
	switch _, err := own.Verify(x509.VerifyOptions{Roots: roots, Intermediates: issuers}); {
	case err == nil && own.VerifyHostname(host) == nil:
		return nil
	case err != nil || len(own.DNSNames) == 0:
		return untrusted
	}
	issuer := cmp.Or(strings.Join(own.Issuer.Organization, " "), own.Issuer.CommonName)
	return t.trust(host, "its certificate's name and issuer", own.DNSNames[0]+"/"+strings.Join(words.Fold(issuer), "-"))
}
