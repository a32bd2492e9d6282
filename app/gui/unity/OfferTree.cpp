#include "app/gui/unity/OfferTree.h"

#include "simcore/base/Text.h"
#include "widgets/Convert.h"
#include "widgets/Search.h"
#include "widgets/Theme.h"

#include <QFont>

namespace feelbench {

void OfferTree::setOffers(std::span<const unity::Offer> offers, std::vector<bool> ticked) {
    offers_ = offers;
    ticked_ = std::move(ticked);
    searchTexts_.clear();
    for (const unity::Offer& offer : offers)
        searchTexts_.push_back(searchTextOf(offer.param) + lowerCase(' ' + offer.place.file + ' ' +
                                                                     offer.object + ' ' + offer.component));
    search({});
}

std::size_t OfferTree::addNode(Level level, std::size_t parent) {
    nodes_.push_back({level, parent, static_cast<int>(nodes_[parent].children.size())});
    nodes_[parent].children.push_back(nodes_.size() - 1);
    return nodes_.size() - 1;
}

void OfferTree::search(const QString& words) {
    const std::vector<std::string> wanted = wordsToFind(words);
    beginResetModel();
    nodes_ = {Node()};
    const unity::FieldPlace* above = nullptr;
    std::size_t file = 0;
    std::size_t component = 0;
    for (std::size_t offer = 0; offer < offers_.size(); ++offer) {
        if (!hasAll(searchTexts_[offer], wanted))
            continue;
        const unity::FieldPlace& place = offers_[offer].place;
        const bool isNewFile = above == nullptr || above->file != place.file;
        if (isNewFile)
            file = addNode(Level::File, 0);
        if (isNewFile || above->component != place.component)
            component = addNode(Level::Component, file);
        above = &place;
        for (const std::size_t node : {std::size_t{0}, file, component})
            nodes_[node].offers.push_back(offer);
    }
    for (std::size_t node = 0, holders = nodes_.size(); node < holders; ++node) {
        std::vector<std::size_t> fields =
            nodes_[node].level == Level::Component ? nodes_[node].offers : std::vector<std::size_t>();
        std::ranges::stable_partition(fields, [this](std::size_t offer) { return offers_[offer].isLikely; });
        for (const std::size_t offer : fields)
            nodes_[addNode(Level::Field, node)].offers = {offer};
    }
    endResetModel();
    emit ticksChanged();
}

void OfferTree::tickAll(bool isTicked) {
    setData({}, isTicked ? Qt::Checked : Qt::Unchecked, Qt::CheckStateRole);
}

QModelIndex OfferTree::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, nodeAt(parent).children[row])
                                         : QModelIndex();
}

QModelIndex OfferTree::parent(const QModelIndex& child) const {
    const std::size_t above = nodeAt(child).parent;
    return above == 0 ? QModelIndex() : createIndex(nodes_[above].row, 0, above);
}

int OfferTree::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(nodeAt(parent).children.size());
}

Qt::ItemFlags OfferTree::flags(const QModelIndex& index) const {
    return QAbstractItemModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.column() == 0);
}

std::ptrdiff_t OfferTree::ticksIn(const Node& node) const {
    return std::ranges::count_if(node.offers, [this](std::size_t offer) { return ticked_[offer]; });
}

QString OfferTree::textOf(const Node& node, int column) const {
    const unity::Offer& offer = offers_[node.offers.front()];
    if (node.level != Level::Field && column == 1)
        return tr("%1 of %2").arg(ticksIn(node)).arg(node.offers.size());
    if (node.level == Level::File)
        return column == 0 ? toQt(offer.place.file).section(u'/', -1)
                           : toQt(offer.place.file).section(u'/', 0, -2);
    if (node.level == Level::Component)
        return toQt(column == 0 ? offer.component : offer.object);
    if (column == 2)
        return offer.isInherited ? tr("Inherited from a prefab. Changing it here makes an override.")
                                 : toQt(offer.param.help);
    return toQt(column == 0 ? offer.place.field : offer.param.formatWithUnit(offer.value));
}

QVariant OfferTree::data(const QModelIndex& index, int role) const {
    const Node& node = nodeAt(index);
    switch (role) {
    case Qt::DisplayRole: return textOf(node, index.column());
    case Qt::ToolTipRole: return asRichText(textOf(node, index.column()));
    case Qt::ForegroundRole:
        return index.column() == 2 || (index.column() == 1 && node.level != Level::Field) ? theme().dimText
                                                                                          : theme().text;
    case Qt::FontRole: {
        QFont font;
        font.setBold(true);
        return node.level == Level::File && index.column() == 0 ? QVariant(font) : QVariant();
    }
    case Qt::CheckStateRole: {
        const std::ptrdiff_t ticks = ticksIn(node);
        const Qt::CheckState state = ticks == 0                         ? Qt::Unchecked
                                     : ticks == std::ssize(node.offers) ? Qt::Checked
                                                                        : Qt::PartiallyChecked;
        return index.column() == 0 ? QVariant(state) : QVariant();
    }
    default: return {};
    }
}

bool OfferTree::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole)
        return false;
    for (const std::size_t offer : nodeAt(index).offers)
        ticked_[offer] = value.toInt() == Qt::Checked;
    if (index.isValid())
        emit dataChanged(index, index);
    emit ticksChanged();
    return true;
}

QVariant OfferTree::headerData(int section, Qt::Orientation, int role) const {
    return role == Qt::DisplayRole ? QVariant(QStringList{tr("Field"), tr("Value"), tr("Note")}.at(section))
                                   : QVariant();
}

} // namespace feelbench
