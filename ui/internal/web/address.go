package web

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/reports/paper"
	"wallchart/reports/site"
)

// ThisComputer is the Host that keeps the pages off the network, for trying them out.
const ThisComputer = "127.0.0.1"

// A file that has no port yet takes the first that is free among portsTried, from firstPort on.
const firstPort, portsTried = 8015, 10

// Network is one of this computer's addresses.
type Network struct {
	Name, Host string
	// Unlikely marks a VPN or a virtual adapter, which phones cannot usually reach.
	Unlikely bool
}

// An adapter is what the system says of a network interface.
type adapter struct {
	name, hardware string
	pointToPoint   bool
	address        netip.Addr
}

// Networks lists this computer's addresses, the likeliest for phones first.
func Networks() []Network {
	interfaces, _ := net.Interfaces() // with none, the status says there is no network
	var adapters []adapter
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, a := range addresses {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil && i.Flags&net.FlagRunning != 0 {
				pointToPoint := i.Flags&net.FlagPointToPoint != 0
				adapters = append(adapters, adapter{i.Name, i.HardwareAddr.String(), pointToPoint, prefix.Addr()})
			}
		}
	}
	return rank(adapters)
}

var (
	virtualName = regexp.MustCompile(
		`(?i)^(docker|br-|veth|virbr|vmnet|vmenet|vnic|vboxnet|lx[cd]br|u?tun|tap|wg|zt|ppp|ipsec|awdl|llw)` +
			`|vpn|virtual|vmware|hyper-v|wsl|tailscale|zerotier|wireguard|nordlynx|hamachi|bluetooth`)
	// Windows calls many virtual adapters plain "Ethernet 2", so their makers' prefixes tell:
	// VirtualBox, VMware, Hyper-V, Docker, TAP and Cisco.
	virtualHardware = regexp.MustCompile(`^(0a:00:27|00:50:56:c0|00:15:5d|02:42|00:ff|00:05:9a)`)
	wirelessName    = regexp.MustCompile(`(?i)^(wl|en0$)|wi-?fi|wlan|wireless`)
	// sharedRange is used by some halls' Wi-Fi, and by VPNs, which their adapters give away.
	sharedRange = netip.MustParsePrefix("100.64.0.0/10")
	// translatedRange is what a computer on an IPv6 network calls itself. No other device can reach it.
	translatedRange = netip.MustParsePrefix("192.0.0.0/29")
)

// rank puts real adapters before virtual ones, then private addresses before public, then Wi-Fi before cable.
func rank(adapters []adapter) []Network {
	unlikely := func(a adapter) bool {
		return a.pointToPoint || a.hardware == "" || virtualName.MatchString(a.name) ||
			virtualHardware.MatchString(a.hardware) || a.address.IsLinkLocalUnicast()
	}
	cost := func(a adapter) (n int) {
		for _, against := range []bool{unlikely(a), !a.address.IsPrivate() && !sharedRange.Contains(a.address), !wirelessName.MatchString(a.name)} {
			n *= 2
			if against {
				n++
			}
		}
		return n
	}
	adapters = slices.DeleteFunc(adapters, func(a adapter) bool {
		return !a.address.Is4() || a.address.IsLoopback() || translatedRange.Contains(a.address)
	})
	slices.SortStableFunc(adapters, func(a, b adapter) int { return cost(a) - cost(b) })
	networks := make([]Network, len(adapters))
	for i, a := range adapters {
		networks[i] = Network{a.name, a.address.String(), unlikely(a)}
	}
	return networks
}

func addressOf(host string, port int) string {
	return "http://" + net.JoinHostPort(host, strconv.Itoa(port))
}

// splitAddress returns the host and port of a saved address, or zeros.
func splitAddress(address string) (host string, port int) {
	u, err := url.Parse(address)
	if err != nil {
		return "", 0
	}
	port, _ = strconv.Atoi(u.Port())
	return u.Hostname(), port
}

// chooseHost takes the director's choice, then the host that codes were printed
// with, then the likeliest. It is empty if there is no network.
func chooseHost(networks []Network, chosen, last string) string {
	has := func(host string, evenUnlikely bool) bool {
		return slices.ContainsFunc(networks, func(n Network) bool {
			return n.Host == host && (evenUnlikely || !n.Unlikely)
		})
	}
	switch {
	case has(chosen, true):
		return chosen
	case has(last, false):
		return last
	case len(networks) > 0:
		return networks[0].Host
	}
	return ""
}

// statusAt returns the status of a server bound to an address, given its status until now.
func statusAt(bound *net.TCPAddr, settings hall.Settings, networks []Network, was Status) Status {
	now := Status{MovedFrom: was.MovedFrom, Private: bound.IP.IsLoopback()}
	host := bound.IP.String()
	last, _ := splitAddress(was.Address)
	if bound.IP.IsUnspecified() {
		host = chooseHost(networks, settings.Host, last)
		// If only virtual adapters are left, the Wi-Fi has dropped: keep the old address.
		now.Offline = host == "" || networks[0].Unlikely && host != settings.Host
		if now.Offline {
			host = cmp.Or(last, host, ThisComputer)
		}
	}
	now.Address = addressOf(host, bound.Port)
	if now.Address != was.Address && last != ThisComputer {
		now.MovedFrom = cmp.Or(now.MovedFrom, was.Address)
	}
	if now.MovedFrom == now.Address {
		now.MovedFrom = ""
	}
	return now
}

// PortError is a port that could not be listened on.
type PortError struct {
	Address string
	Err     error
}

func (e *PortError) Error() string {
	return fmt.Sprintf("the pages cannot be served at %s: "+
		"the port may be in use by another program, or by another Wallchart (%v)", e.Address, e.Err)
}

func (e *PortError) Unwrap() error { return e.Err }

func listen(settings hall.Settings, options Options) (listener net.Listener, err error) {
	addresses := []string{options.Listen}
	if options.Listen == "" {
		addresses = addressesToTry(settings, options.AnyPort)
	} else if _, port, err := net.SplitHostPort(options.Listen); err != nil || !isPort(port) {
		return nil, fmt.Errorf("“%s” is not an address to listen on: "+
			"write HOST:PORT, such as 192.168.1.5:%d, or :%[2]d for every network", options.Listen, firstPort)
	}
	for _, address := range addresses {
		listener, err = net.Listen("tcp", address)
		if err == nil {
			return listener, nil
		}
	}
	return nil, &PortError{addresses[0], err}
}

func isPort(text string) bool {
	_, err := strconv.ParseUint(text, 10, 16)
	return err == nil
}

func addressesToTry(settings hall.Settings, anyPort bool) (addresses []string) {
	host := "" // every network, so that the pages still work if the address changes
	if settings.Host == ThisComputer {
		host = ThisComputer
	}
	if _, port := splitAddress(settings.Address); port != 0 {
		addresses = append(addresses, fmt.Sprintf("%s:%d", host, port))
		if !anyPort {
			return addresses
		}
	}
	for i := range portsTried {
		addresses = append(addresses, fmt.Sprintf("%s:%d", host, firstPort+i))
	}
	return addresses
}

// Links returns where printed QR codes lead. Before the pages have ever been served or published,
// the hall's address is the one they would have now.
func Links(t *model.Tournament, h *hall.State) paper.Links {
	served, published := h.Address, h.Publishing.Address
	if served == "" && published == "" {
		served = addressOf(cmp.Or(chooseHost(Networks(), h.Host, ""), ThisComputer), firstPort)
	}
	links := paper.Links{Web: published, Hall: served}
	links.Players = map[model.PlayerID]paper.PlayerLink{}
	secrets, folder := h.Secrets(t), strings.TrimSuffix(strings.TrimSuffix(published, "/index.html"), "/")+"/"
	for _, d := range t.Divisions {
		for _, p := range d.Players {
			if secret := secrets[p.ID]; secret != "" && served != "" {
				own := AddressFor(served, hall.Code{Secret: secret, Player: p.ID})
				links.Players[p.ID] = paper.PlayerLink{Address: own, Site: served, Code: secret.Spaced()}
			} else if published != "" {
				links.Players[p.ID] = paper.PlayerLink{Address: folder + site.PlayerPage(p.ID), Site: published}
			}
		}
	}
	return links
}

// AddressFor returns the page that a code opens at a server's address.
func AddressFor(server string, code hall.Code) string { return server + pathOf(code) }
