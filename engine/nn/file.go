package nn

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/klauspost/compress/gzip"
	"google.golang.org/protobuf/encoding/protowire"
)

// Limits on a file, which bound the memory that a hostile one can claim. Maia's networks unpack to
// under 2 MB and have 6 blocks of 64 channels.
const (
	// MaxFileSize is the most bytes that a weights file may hold, packed or unpacked.
	MaxFileSize = 32 << 20
	maxBlocks   = 64
	maxChannels = 512
)

// Field numbers and values of Leela Chess Zero's net.proto, by message.
const (
	netMagic, netFormat, netWeights = 1, 4, 10
	formatEncoding, formatNetwork   = 1, 2

	weightsInput, weightsResidual            = 1, 2
	weightsPolicyStem, weightsPolicy         = 11, 3
	weightsValueStem                         = 6
	weightsValueHidden, weightsValue         = 7, 9 // a dense layer's bias is the next field
	blockFirst, blockSecond, blockExcitation = 1, 2, 3
	excitationSqueeze, excitationExcite      = 1, 3

	convWeights, convBias, convMean, convVariance, convGamma, convBeta = 1, 2, 3, 4, 5, 6
	layerMin, layerMax, layerSteps, layerEncoding                      = 1, 2, 3, 4

	magic    = 0x1C0
	linear16 = 1
)

// supportedFormat lists what the fields of a file's NetworkFormat must hold; 0 is an absent field.
var supportedFormat = []struct {
	field  protowire.Number
	values []uint64
	need   string
}{
	{3, []uint64{4}, "a residual tower with squeeze-excitation"},
	{1, []uint64{0, 1}, "the classical input planes"},
	{4, []uint64{2}, "a convolutional policy head"},
	{5, []uint64{2}, "a win, draw and loss head"},
	{7, []uint64{0}, "ReLU activations"},
}

// Decode reads a gzipped weights file, taking every size from it. A file that is damaged, too large
// or of another architecture gets an error that says which.
func Decode(file []byte) (*Network, error) {
	net, err := unpack(file)
	if err != nil {
		return nil, err
	}
	return parse(net)
}

func parse(net message) (*Network, error) {
	if err := checkFormat(net); err != nil {
		return nil, err
	}
	var d decoder
	network := d.network(d.child(net, netWeights, "weights"))
	if d.err != nil {
		return nil, fmt.Errorf("damaged network: %w", d.err)
	}
	return network, nil
}

func unpack(file []byte) (message, error) {
	tooLarge := fmt.Errorf("network too large: the limit is %d MB unpacked", MaxFileSize>>20)
	if len(file) > MaxFileSize {
		return nil, tooLarge
	}
	packed, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, errors.New("not a network: expected a gzipped weights file (.pb.gz)")
	}
	// A gzip file ends with its unpacked size, which is good enough to size the buffer.
	claimed := min(binary.LittleEndian.Uint32(file[len(file)-4:]), uint32(2*len(file)))
	unpacked := bytes.NewBuffer(make([]byte, 0, claimed+bytes.MinRead))
	if _, err := unpacked.ReadFrom(io.LimitReader(packed, MaxFileSize+1)); err != nil {
		return nil, fmt.Errorf("damaged network: the file is cut short or corrupt (%w)", err)
	}
	if unpacked.Len() > MaxFileSize {
		return nil, tooLarge
	}
	return unpacked.Bytes(), nil
}

func checkFormat(net message) error {
	if net.fixed32(netMagic) != magic {
		return errors.New("not a network: expected Leela Chess Zero's protobuf format")
	}
	if !net.wellFormed() {
		return errors.New("damaged network: its contents are cut short or corrupt")
	}
	format := message(net.bytes(netFormat))
	if format.varint(formatEncoding) != linear16 {
		return errors.New("unsupported network: it must have 16-bit linear weights")
	}
	kind := message(format.bytes(formatNetwork))
	for _, s := range supportedFormat {
		if !slices.Contains(s.values, kind.varint(s.field)) {
			return fmt.Errorf("unsupported network: it must have %s, as Maia's do", s.need)
		}
	}
	return nil
}
