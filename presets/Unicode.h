#pragma once

#include <string>
#include <string_view>

namespace feelbench {

/// Text as editors save it, as UTF-8: with or without a BOM, in UTF-8, UTF-16 or Windows-1252.
std::string decodeText(std::string_view bytes);

/// The same for text in an encoding that iconv knows, such as "GBK" or "windows-1251". A BOM overrules it.
/// Throws InputError if there is no such encoding, or the bytes are not in it.
std::string decodeText(std::string_view bytes, const std::string& encoding);

/// In double quotes and pure ASCII, with the escapes that C# and Unity's YAML both read.
std::string asciiLiteral(std::string_view utf8);

} // namespace feelbench
