#include "simcore/games/arena/present/Hud.h"

#include "simcore/base/Localised.h"
#include "simcore/games/arena/present/Liveries.h"

#include <fmt/format.h>

namespace feelbench::arena {
namespace {

HudPanel standings(const Round& round, Ending ending) {
    constexpr std::array kTitles{translatable("You win"), translatable("A draw"), translatable("You lose")};
    HudPanel panel{localised(kTitles.at(static_cast<std::size_t>(ending))), {}, {}};
    for (int seat = 0; seat < std::ssize(round.entrants()); ++seat)
        panel.figures.push_back(
            {localised(liveryOf(seat, {}).name), std::to_string(round.entrants()[seat].score)});
    return panel;
}

std::string dashboard(const Round& round) {
    if (round.player().isFlipped())
        return localised("Flipped!");
    constexpr float kKilometresAnHour = 3.6f; // for each m/s
    const float speed = round.player().motion.speed;
    const int gear = round.venue().drive.gearAt(speed);
    return localised("{:.0f} km/h   Gear {}", std::abs(speed) * kKilometresAnHour,
                     gear == 0 ? "R" : std::to_string(gear));
}

} // namespace

void presentHud(const Round& round, float glow, Scene& scene) {
    const std::span<const Entrant> entrants = round.entrants();
    const auto left = std::chrono::ceil<std::chrono::seconds>(round.timeLeft()).count();
    scene.texts.push_back({HudSpot::TopCentre, std::to_string(entrants[Round::kPlayer].score), 0.1f, glow});
    scene.texts.push_back({HudSpot::TopRight, fmt::format("{}:{:02}", left / 60, left % 60), 0.048f});
    scene.texts.push_back({HudSpot::BottomCentre, dashboard(round), 0.048f});

    const auto rivals = entrants.subspan(1);
    if (const auto best = std::ranges::max_element(rivals, {}, &Entrant::score);
        best != rivals.end() && best->score > 0) {
        const Livery livery = liveryOf(static_cast<int>(best - rivals.begin()) + 1, {});
        // Translators: the leading rival and its score, as in "Red has 3".
        scene.texts.push_back(
            {HudSpot::TopLeft, localised("{} has {}", localised(livery.name), best->score), 0.04f});
    }
    if (const auto ending = round.ending())
        scene.panel = standings(round, *ending);
}

} // namespace feelbench::arena
