package booking

import (
	"net/mail"
	"strings"
)

// AddressSeparator goes between addresses. Outlook takes nothing else, and other mail programs take it too.
const AddressSeparator = "; "

// Emails returns the addresses in some text, or nil unless it is all addresses.
func Emails(text string) (addresses []string) {
	list, _ := mail.ParseAddressList(strings.Trim(strings.ReplaceAll(text, ";", ","), ", "))
	for _, a := range list {
		addresses = append(addresses, a.Address)
	}
	return addresses
}

// Addresses returns each email address of some entries once, and the names of those who have none that can be used.
func Addresses(entries []Booking) (addresses, without []string) {
	seen := map[string]bool{}
	for _, b := range entries {
		theirs := Emails(b.Contact.Email)
		if theirs == nil {
			without = append(without, b.Player.Name)
		}
		for _, address := range theirs {
			if key := strings.ToLower(address); !seen[key] {
				addresses, seen[key] = append(addresses, address), true
			}
		}
	}
	return addresses, without
}
