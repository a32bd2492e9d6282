#include "presets/unity/survey/Promise.h"

#include "presets/unity/survey/FieldShape.h"
#include "simcore/base/Text.h"

#include <algorithm>
#include <array>
#include <span>

namespace feelbench::unity {
namespace {

// Each is the start of a word, or with a blank after it, a whole word.
constexpr auto kOfPlay = std::to_array<std::string_view>(
    {"speed",      "accel",    "decel",    "deccel", "jump",        "grav",      "force",  "mass ",
     "drag",       "friction", "steer",    "grip",   "brak",        "torque",    "stiff",  "damp",
     "suspension", "spring",   "velocity", "dash",   "slide",       "drift",     "boost",  "damage",
     "health",     "hp ",      "life",     "lives",  "armor",       "attack",    "ammo",   "reload",
     "cooldown",   "stamina",  "spawn",    "chance", "probability", "difficult", "score",  "cost",
     "price",      "reward",   "interval", "rate ",  "duration",    "range ",    "height", "coyote",
     "buffer",     "power",    "strength", "thrust", "turn",        "lane",      "lerp",   "mult",
     "limit",      "time ",    "laps "});
constexpr auto kOfLooks = std::to_array<std::string_view>(
    {"color", "colour", "alpha",  "fade",     "volume", "pitch",  "audio", "sound", "sfx",
     "music", "vfx",    "fx ",    "particle", "anim",   "font",   "text",  "ui ",   "hud ",
     "menu",  "icon",   "sprite", "debug",    "gizmo",  "shader", "light", "blink"});
constexpr auto kOfTools =
    std::to_array<std::string_view>({"editor", "plugin", "tutorial", "readme", "third", "gui ", "canvas",
                                     "popup", "notification", "localization"});

bool mentionsAny(std::string_view name, std::span<const std::string_view> starts) {
    std::string text(name);
    std::ranges::replace(text, '/', ' ');
    text = ' ' + lowerCase(inWords(text)) + ' ';
    return std::ranges::any_of(starts, [&text](std::string_view start) {
        return text.find(' ' + std::string(start)) != std::string::npos;
    });
}

} // namespace

int promiseOfName(std::string_view name) {
    if (mentionsAny(name, kOfLooks))
        return -3;
    return mentionsAny(name, kOfPlay) ? 2 : 0;
}

int promiseOfPlace(std::string_view name) {
    return mentionsAny(name, kOfLooks) || mentionsAny(name, kOfTools) ? -3 : 0;
}

} // namespace feelbench::unity
