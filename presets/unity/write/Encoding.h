#pragma once

#include "presets/unity/read/Document.h"

/// Numbers as Unity's files hold them.
namespace feelbench::unity {

/// The fewest digits that read back, with no exponent, which some YAML readers would take for text.
std::string textOfNumber(double number);
/// One element of a list that is written as a hexadecimal string.
std::string packedNumber(double number, int bytes);
/// In place of a number in a binary file.
std::string binaryNumber(double number, const Leaf& old, std::endian order);
/// In place of a text in a binary file, with its length and its padding. Empty if it cannot fill the same
/// room.
std::optional<std::string> binaryText(double number, bool isWhole, const Leaf& old, std::endian order);

} // namespace feelbench::unity
