#pragma once

#include <cstdint>

class QKeyEvent;

namespace feelbench {

/// Whether another program's window can be shown inside ours, and be given keys.
bool canEmbedWindows();

/// The keyboard stays with our window, so that dragging a slider does not take it from the game.
void forwardKey(const QKeyEvent& event, std::uint64_t window);

} // namespace feelbench
