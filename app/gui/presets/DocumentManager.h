#pragma once

#include "app/core/workspace/Workspace.h"
#include "app/gui/presets/Document.h"
#include "presets/PresetLibrary.h"

#include <QTimer>

#include <set>

namespace feelbench {

class Drafts;
struct Draft;

/// A document for every preset, or every player, of a workspace, one of which is being worked on.
///
/// Each keeps its own unsaved edits, which are written out as drafts a moment after they are made. So
/// switching presets or quitting never has to ask, and a crash loses nothing.
/// Whatever throws has changed nothing.
class DocumentManager : public QObject {
    Q_OBJECT

public:
    DocumentManager(const std::filesystem::path& folder, const std::filesystem::path& draftsFolder,
                    PresetKind kind);
    DocumentManager(const Workspace& workspace, GameList games)
        : DocumentManager(workspace.presets(), workspace.drafts(), gamePresets(games)) {}
    ~DocumentManager() override;

    const std::vector<std::unique_ptr<Document>>& all() const { return documents_; }

    /// Those of the same game as the current one.
    std::vector<Document*> documentsOfGame() const;

    Document* find(std::string_view name) const;
    Document& current() const { return *current_; }
    /// Looks presets up with their unsaved edits.
    FindPreset findEdited() const;
    const PresetLibrary& library() const { return library_; }
    bool isShipped(const Document& document) const;
    PresetLibrary::FileState fileStateOf(const Document& document) const;

    /// Files that could not be read, and warnings about the others.
    const std::vector<std::string>& problems() const { return problems_; }

    /// Takes in what other programs have done to the folder. It destroys the documents whose files have gone,
    /// unless they have edits.
    void reload();

    /// After games have been added or described anew. The presets of those keep their edits, but not their
    /// undo steps.
    void setKind(PresetKind kind);
    /// Whether saving would replace a version that the user has not seen, or not decided about.
    bool wouldOverwrite(const Document& document) const;

    /// Writes the drafts that are due now. Returns the edits that could not be kept.
    std::vector<Preset> keepDrafts();
    const QString& draftFailure() const { return draftFailure_; }

    void select(Document& document);

    /// Adds a preset to the workspace, and selects it.
    void add(const Preset& preset);

    /// Selects the preset that a file holds, adding a copy to the workspace if it is new there.
    /// Returns the file's warnings.
    std::vector<std::string> open(const std::filesystem::path& file);

    void save(Document& document); ///< Throws InputError if it `wouldOverwrite`.

    // These act on the current document.
    void save() { save(*current_); }
    void overwrite();
    void saveAs(const std::string& name); ///< Its edits move to the new preset.
    void rename(const std::string& name);
    void remove();
    PresetHistory savedVersions();

signals:
    void selected();
    void edited(); ///< The current document's content or name has changed.
    void listChanged();
    void renamed(const std::string& from, const std::string& to);
    void followedFiles(const QStringList& reloaded, const QStringList& removed); ///< By name.
    void problemsChanged();
    void draftsKept();
    void draftsFailed(const QString& cause);
    void historyFailed(const QString& cause); ///< The preset itself is as it should be.

private:
    std::unique_ptr<Document> makeDocument(const Preset& saved);
    Document& addDocument(const Preset& saved) { return *documents_.emplace_back(makeDocument(saved)); }
    void remake(std::unique_ptr<Document>& document, const Preset& saved);
    void write(Document& document, PresetLibrary::Replace replace);
    /// Brings each child up to date with the library. `change` is for the edits of those of `parent`.
    void followFamilies(const std::string& parent = {}, const std::function<void(Preset&)>& change = {});
    void passDown(const Document& ancestor);
    void unlist(Document& doomed);
    void restore(Draft draft);
    void recover(const Draft& draft);
    void gatherProblems();
    void reportHistoryFailure();

    PresetKind kind_;
    PresetLibrary library_;
    std::unique_ptr<Drafts> drafts_;
    QString draftFailure_;
    std::vector<std::string> startProblems_;
    std::vector<std::string> problems_;
    std::vector<std::unique_ptr<Document>> documents_;
    Document* current_ = nullptr;
    bool isPassingDown_ = false;
    std::set<std::string> staleDrafts_; ///< By preset name.
    QTimer draftTimer_;
};

} // namespace feelbench
