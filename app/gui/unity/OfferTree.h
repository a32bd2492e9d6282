#pragma once

#include "presets/unity/survey/Survey.h"

#include <QAbstractItemModel>

namespace feelbench {

/// A project's fields under their components and their files, each with a tick.
class OfferTree : public QAbstractItemModel {
    Q_OBJECT

public:
    /// `offers` must outlive it, or the next call.
    void setOffers(std::span<const unity::Offer> offers, std::vector<bool> ticked);
    /// Shows only the fields that have every word.
    void search(const QString& words);
    /// All that are shown.
    void tickAll(bool isTicked);

    const std::vector<bool>& ticked() const { return ticked_; }
    std::size_t shownFields() const { return nodes_.front().offers.size(); }

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex&) const override { return 3; }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// A tick changes those above and below it too.
    void ticksChanged();

private:
    enum class Level { Project, File, Component, Field };

    struct Node {
        Level level = Level::Project;
        std::size_t parent = 0;
        int row = 0;
        std::vector<std::size_t> children{};
        std::vector<std::size_t> offers{}; ///< Those that are shown under it, or its own.
    };

    const Node& nodeAt(const QModelIndex& index) const {
        return nodes_[index.isValid() ? index.internalId() : 0];
    }
    std::size_t addNode(Level level, std::size_t parent);
    std::ptrdiff_t ticksIn(const Node& node) const;
    QString textOf(const Node& node, int column) const;

    std::span<const unity::Offer> offers_;
    std::vector<std::string> searchTexts_;
    std::vector<bool> ticked_;
    std::vector<Node> nodes_{Node()};
};

} // namespace feelbench
