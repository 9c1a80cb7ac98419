package logo

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"wallchart/model/modeltest"

	"golang.org/x/image/draw"
)

// picture is a 16-bit PNG, which gofpdf would refuse: black on the left, and
// transparent on the right.
func picture(t *testing.T, width, height int) []byte {
	t.Helper()
	img := image.NewNRGBA64(image.Rect(0, 0, width, height))
	draw.Draw(img, image.Rect(0, 0, width/2, height), image.Black, image.Point{}, draw.Src)
	var out bytes.Buffer
	modeltest.Must(t, png.Encode(&out, img))
	return out.Bytes()
}

func TestLogoIsMadeSmallAndOpaque(t *testing.T) {
	logo, err := Prepare(picture(t, 1440, 200))
	modeltest.Must(t, err)
	img, err := png.Decode(bytes.NewReader(logo))
	modeltest.Must(t, err)
	if size := img.Bounds().Size(); size != image.Pt(720, 100) {
		t.Errorf("size %v", size)
	}
	if left, right := img.At(10, 10), img.At(700, 10); left != (color.RGBA{A: 255}) || right != (color.RGBA{255, 255, 255, 255}) {
		t.Errorf("colours %v and %v", left, right)
	}
}

func TestBadLogoIsRefused(t *testing.T) {
	good := picture(t, 40, 40)
	huge := bytes.Clone(good)
	binary.BigEndian.PutUint64(huge[16:], 60000<<32|60000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for want, data := range map[string][]byte{
		"PNG or JPEG": []byte("GIF89a"), "damaged": good[:len(good)-30], "60000 by 60000": huge, "20 MB": make([]byte, 21<<20),
	} {
		if _, err := Prepare(data); err == nil {
			t.Errorf("no error for %s", want)
		} else if !strings.Contains(err.Error(), want) {
			t.Errorf("%q does not say %q", err, want)
		}
	}
}
