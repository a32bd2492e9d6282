#pragma once

#include "simcore/run/WhatIf.h"

#include <QObject>
#include <QPointer>

namespace feelbench {

class Document;
class PlayController;
class DocumentManager;
struct Preset;

/// The designer's additions to play: the trail, the loop, and the flip with its ghost.
/// The controller knows nothing of them.
class WhatIfTools : public QObject {
    Q_OBJECT

public:
    static constexpr GameTime kTrailSpan = std::chrono::seconds(4);

    struct Stretch {
        GameTime from;
        GameTime to;
    };

    WhatIfTools(PlayController& player, DocumentManager& documents, QObject* parent);

    /// As last drawn. It is empty unless the game is paused.
    const Trail& trail() const { return trail_; }

    const std::optional<Stretch>& loop() const { return loop_; }

    /// Loops the trail's span from the cursor, or up to the end where that is nearer.
    void setLooping(bool looping);
    void loopFromCursor();
    void loopToCursor();

    /// Swaps the current preset and its rival in mid-run. A ghost goes on with the one that was playing.
    void flip();
    const Ghost* ghost() const { return ghost_ ? &*ghost_ : nullptr; }

    /// Goes back to the current preset, without a ghost.
    void stopFlipping();

    /// With none, the rival is the saved version of an edited preset, or else the preset last in use.
    void chooseRival(Document* rival);
    const Document* chosenRival() const;

signals:
    void loopChanged();

private:
    struct Side;

    Side presetSide() const;
    Side rivalSide() const;
    void setLoop(std::optional<Stretch> loop);
    void checkCourse();
    void decorate(Scene& scene);
    void addTrail(Scene& scene);
    void addGhost(Scene& scene);

    PlayController& player_;
    DocumentManager& documents_;

    Trail trail_;
    Trail firstTrail_; ///< Before any edit at this cursor.
    std::optional<Values> firstValues_;

    std::optional<Stretch> loop_;

    QPointer<Document> chosenRival_;
    QPointer<Document> current_;
    QPointer<Document> previous_;
    std::optional<QString> playingRival_; ///< Its label, while the rival has the car.
    std::optional<Ghost> ghost_;
    QString ghostLabel_;
};

} // namespace feelbench
