package web

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strings"
	"testing"

	"wallchart/model/hall"
	"wallchart/model/modeltest"
)

func TestTheAddressThatPhonesCanReachComesFirst(t *testing.T) {
	const hardware = "a4:83:e7:01:02:03"
	at := netip.MustParseAddr
	for system, adapters := range map[string][]adapter{
		"Windows": {
			{"Ethernet 2", "0a:00:27:00:00:05", false, at("192.168.56.1")}, {"vEthernet (WSL)", "00:15:5d:01:02:03", false, at("172.20.0.1")},
			{"NordLynx", "", false, at("10.5.0.2")}, {"Ethernet", hardware, false, at("169.254.3.4")}, {"WLAN", hardware, false, at("192.168.1.5")},
		},
		"macOS": {
			{"lo0", "", false, at("127.0.0.1")}, {"utun4", "", true, at("100.101.1.2")}, {"en5", hardware, false, at("10.0.0.9")},
			{"en0", hardware, false, at("fe80::1")}, {"en0", hardware, false, at("192.168.1.5")},
		},
		"Linux": {{"docker0", "02:42:ac:11:00:01", false, at("172.17.0.1")}, {"tun0", "", true, at("10.8.0.6")}, {"enp3s0", hardware, false, at("192.168.1.5")}},
	} {
		if networks := rank(adapters); networks[0].Host != "192.168.1.5" || networks[0].Unlikely {
			t.Errorf("on %s the order is %v", system, networks)
		}
	}
}

func TestAChangeOfAddressIsNoticedAndADropIsNotOne(t *testing.T) {
	bound := &net.TCPAddr{IP: net.IPv6unspecified, Port: 8015}
	first, second, vpn := Network{"wifi", "192.168.1.5", false}, Network{"wifi", "10.0.0.7", false}, Network{"tun0", "10.8.0.6", true}
	var status Status
	for _, step := range []struct {
		chosen   string
		networks []Network
		want     string
	}{
		{"", []Network{first, vpn}, "192.168.1.5:8015  false"},
		{"", []Network{second, first}, "192.168.1.5:8015  false"},
		{"", []Network{vpn}, "192.168.1.5:8015  true"},
		{"", nil, "192.168.1.5:8015  true"},
		{"", []Network{second}, "10.0.0.7:8015 192.168.1.5:8015 false"},
		{vpn.Host, []Network{second, vpn}, "10.8.0.6:8015 192.168.1.5:8015 false"},
		{vpn.Host, []Network{first}, "192.168.1.5:8015  false"},
	} {
		status = statusAt(bound, hall.Settings{Host: step.chosen}, step.networks, status)
		expect(t, strings.ReplaceAll(fmt.Sprint(status.Address, " ", status.MovedFrom, " ", status.Offline), "http://", ""), step.want)
	}
}

func TestAPortInUseIsNamedAndGivenUpOnlyOnRequest(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	taken := v.server.Status().Address
	_, err := Start(v.file, Options{})
	if _, ok := errors.AsType[*PortError](err); !ok || !strings.Contains(err.Error(), "in use") || v.file.Hall().Address != taken {
		t.Fatalf("got %v, and the address %s", err, v.file.Hall().Address)
	}
	other, err := Start(v.file, Options{AnyPort: true})
	modeltest.Must(t, err)
	defer other.Stop()
	expect(t, v.file.Hall().Address, other.Status().Address)
	expect(t, other.Status().Address != taken, true)
}

func TestOnlyAddressesThatPhonesCanReachAreOffered(t *testing.T) {
	const hardware = "3c:22:fb:00:00:01"
	at := netip.MustParseAddr
	expect(t, fmt.Sprint(rank([]adapter{{"en0", hardware, false, at("192.0.0.2")}})), "[]")
	networks := rank([]adapter{{"Tailscale", "", false, at("100.101.1.2")}, {"Wi-Fi", hardware, false, at("100.64.3.9")}})
	expect(t, fmt.Sprint(networks), "[{Wi-Fi 100.64.3.9 false} {Tailscale 100.101.1.2 true}]")
}
