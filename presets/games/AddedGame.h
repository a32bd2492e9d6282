#pragma once

#include "presets/games/GameFile.h"
#include "simcore/games/Registry.h"
#include "simcore/players/BatchSource.h"

#include <functional>
namespace feelbench {

/// A game that is not compiled in, but described by a file.
class AddedGame final : public GameDescription {
public:
    /// Makes what plays the batches of a game that is linked.
    using Linker = std::function<std::unique_ptr<BatchSource>(const AddedGame&)>;

    explicit AddedGame(GameFile file, const Linker& linker = {});

    const GameInfo& info() const override { return info_; }
    const Schema& schema() const override { return schema_; }
    Abilities abilities() const override { return {.batches = link_.get()}; }
    std::string storedDescription() const override { return formatGameFile(file_); }

    /// As it was when the game was made. What the project holds may have moved on since: see `isDescribedBy`.
    const GameFile& file() const { return file_; }
    /// Whether that file differs from its own in no more than the project's values.
    bool isDescribedBy(const GameFile& file) const;
    /// Of its read-only preset. Ids differ, so it is no other game's.
    std::string nameOfDefaults() const { return file_.id + " defaults"; }

private:
    GameFile file_;
    GameInfo info_;
    Schema schema_;
    std::unique_ptr<BatchSource> link_;
};

/// Null for any other kind of game, and for null.
inline const AddedGame* asAdded(const GameDescription* game) {
    return dynamic_cast<const AddedGame*>(game);
}

/// Whether the game has fields in a project, or can find them in one.
inline bool canBeApplied(const GameDescription& game) {
    const AddedGame* added = asAdded(&game);
    return added != nullptr ? added->file().engine != Engine::None : game.abilities().unity != nullptr;
}

/// The `known` games, and then those of the files. One that is described anew takes the place of the old.
/// Games and lists last as long as the program, since presets, values and jobs point to them.
GameList withGames(GameList known, std::vector<GameFile> files, const AddedGame::Linker& linker = {});

} // namespace feelbench
