#include "app/gui/PresetDesk.h"

#include "simcore/base/Text.h"
#include "widgets/Convert.h"

namespace feelbench {

PresetDesk::PresetDesk(const std::filesystem::path& folder, const std::filesystem::path& draftsFolder,
                       PresetKind kind)
    : kind_(std::move(kind)), library_(folder, kind_), drafts_(draftsFolder), problems_(library_.problems()) {
    draftTimer_.setSingleShot(true);
    draftTimer_.setInterval(std::chrono::milliseconds(300));
    draftTimer_.callOnTimeout(this, &PresetDesk::keepDrafts);

    for (const PresetLibrary::Entry& entry : library_.entries())
        addDocument(entry.preset);
    select(*documents_.front());
    for (Preset& draft : drafts_.load(kind_, problems_))
        restore(std::move(draft));
    std::ranges::move(library_.takeHistoryFailures(), std::back_inserter(problems_));
}

PresetDesk::~PresetDesk() {
    const QSignalBlocker nobodyIsListening(this);
    keepDrafts();
}

void PresetDesk::restore(Preset draft) {
    if (Document* document = find(draft.name); document && document->edited().game == draft.game) {
        document->replace(draft, tr("Unsaved edits"));
        return;
    }
    // Its preset has gone, or cannot be read. The edits become a preset of their own.
    const std::string lostName = std::exchange(draft.name, library_.unusedName(draft.name + " (recovered)"));
    try {
        library_.add(draft);
        addDocument(draft);
        drafts_.discard(lostName);
    } catch (const std::exception& error) {
        problems_.emplace_back(error.what());
    }
}

Document& PresetDesk::addDocument(const Preset& saved) {
    Document& document = *documents_.emplace_back(std::make_unique<Document>(saved));
    connect(&document, &Document::changed, this, [this, &document] {
        staleDrafts_.insert(document.name());
        if (!draftTimer_.isActive()) // not restarted, so that even an endless drag is kept
            draftTimer_.start();
        if (&document == current_)
            emit edited();
        emit listChanged();
    });
    return document;
}

std::vector<Document*> PresetDesk::documentsOfGame() const {
    std::vector<Document*> found;
    for (const auto& document : documents_)
        if (document->edited().game == current_->edited().game)
            found.push_back(document.get());
    return found;
}

Document* PresetDesk::find(std::string_view name) const {
    for (const auto& document : documents_)
        if (equalIgnoringCase(document->name(), name))
            return document.get();
    return nullptr;
}

void PresetDesk::select(Document& document) {
    if (std::exchange(current_, &document) == &document)
        return;
    emit selected();
    emit listChanged();
}

void PresetDesk::add(const Preset& preset) {
    library_.add(preset);
    select(addDocument(library_.entries().back().preset));
    reportHistoryFailure();
}

std::vector<std::string> PresetDesk::open(const std::filesystem::path& file) {
    std::vector<std::string> warnings;
    Preset preset = kind_.read(file, warnings);
    const std::string name = preset.name;
    // Opening a file again finds the copy that was made the first time.
    for (const auto& document : documents_) {
        preset.name = document->name();
        if (preset == document->saved() && preset.name.starts_with(name)) {
            select(*document);
            return warnings;
        }
    }
    preset.name = library_.unusedName(name);
    add(preset);
    return warnings;
}

void PresetDesk::save() {
    library_.save(current_->edited());
    current_->setSaved(current_->edited());
    keepDrafts();
    reportHistoryFailure();
}

void PresetDesk::saveAs(const std::string& name) {
    Document& original = *current_;
    Preset copy = original.edited();
    copy.name = name;
    add(copy);
    original.revert();
    keepDrafts();
}

void PresetDesk::rename(const std::string& name) {
    const std::string before = current_->name();
    library_.rename(before, name);
    current_->setSaved(library_.find(checkedName(name))->preset);
    staleDrafts_.insert(before);
    keepDrafts();
    emit renamed(before, current_->name());
    reportHistoryFailure();
}

void PresetDesk::remove() {
    Document* doomed = current_;
    if (doomed->isModified() && !library_.changedOnDisk(doomed->name()))
        save(); // so that the file in the bin has the last edits too
    library_.remove(doomed->name());
    staleDrafts_.insert(doomed->name());

    // Shipped presets come first, so there is always one before.
    const std::vector<Document*> siblings = documentsOfGame();
    Document& before = **std::prev(std::ranges::find(siblings, doomed));

    // Those who hear of the selection must not find a document that the library no longer has.
    const auto place = std::ranges::find(documents_, doomed, &std::unique_ptr<Document>::get);
    const std::unique_ptr<Document> unlisted = std::move(*place);
    documents_.erase(place);
    select(before);
    keepDrafts();
    emit listChanged();
    reportHistoryFailure();
}

PresetHistory PresetDesk::savedVersions() {
    PresetHistory history = library_.historyOf(current_->name());
    reportHistoryFailure();
    return history;
}

void PresetDesk::reportHistoryFailure() {
    if (const std::vector<std::string> failures = library_.takeHistoryFailures(); !failures.empty())
        emit historyFailed(asSentence(failures.front()));
}

void PresetDesk::keepDrafts() {
    try {
        for (const std::string& name : staleDrafts_) {
            const Document* document = find(name);
            if (document && document->isModified())
                drafts_.keep(document->edited());
            else
                drafts_.discard(name);
        }
        staleDrafts_.clear();
        emit draftsKept();
    } catch (const std::exception& error) {
        emit draftsFailed(toQt(error.what()));
    }
}

} // namespace feelbench
