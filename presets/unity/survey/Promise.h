#pragma once

#include <string_view>

/// Guesses from names at which fields decide how a game plays. They only order a list, and hide nothing.
namespace feelbench::unity {

/// Of a field: 2 for "jumpHeight", -3 for "fadeTime".
int promiseOfName(std::string_view name);
/// Of a class, or a file's path: 0, or less for menus, sound, tools and other people's plug-ins.
int promiseOfPlace(std::string_view name);

} // namespace feelbench::unity
