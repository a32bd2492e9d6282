#include "app/gui/unity/RulesPage.h"

#include "app/gui/common/Fields.h"
#include "presets/unity/export/ValueRoutes.h"
#include "simcore/base/InputError.h"
#include "widgets/Convert.h"
#include "widgets/Theme.h"
#include "widgets/inspector/ParamRow.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace feelbench {
namespace {

const unity::Finding* findingOf(const unity::Review& review, const Param& param) {
    const auto found = std::ranges::find(review.imported, &param, &unity::ImportedValue::param);
    return found != review.imported.end() ? &found->finding : nullptr;
}

/// Doubts come first. Then switches that nothing told, rules of the code, measured sizes, and other defaults.
int urgencyOf(const unity::Review& review, const Param& param) {
    const unity::Finding* finding = findingOf(review, param);
    if (finding == nullptr)
        return param.isNumber() ? 4 : 1;
    return finding->guess || finding->flagged ? 0 : finding->fixedByCode ? 2 : 3;
}

} // namespace

RulesPage::RulesPage() : differences_(new QScrollArea), rules_(new QScrollArea) {
    auto* layout = new QGridLayout(this);
    for (int column = 0;
         const auto& [area, heading] : {std::pair(differences_, tr("How the project differs")),
                                        {rules_, tr("What its code does: correct any that is wrong")}}) {
        area->setWidgetResizable(true);
        area->setFrameShape(QFrame::NoFrame);
        area->setAccessibleName(heading);
        layout->addWidget(makeLabel(heading, "heading"), 0, column);
        layout->addWidget(area, 1, column++);
    }
    layout->setHorizontalSpacing(20);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 3);
}

void RulesPage::showReview(unity::Review& review) {
    differences_->setWidget(makeDifferences(review));
    rules_->setWidget(makeRules(review));
}

QWidget* RulesPage::makeDifferences(const unity::Review& review) {
    auto* page = new QWidget;
    auto* list = new QVBoxLayout(page);
    list->setContentsMargins(0, 4, 8, 0);
    list->setSpacing(10);
    for (const unity::Difference& difference : review.differences) {
        QLabel* label = makeParagraph("difference");
        label->setText(toQt(difference.withPlace()));
        label->setToolTip(difference.file.empty() ? QString() : asRichText(toQt(difference.file)));
        list->addWidget(label);
    }
    list->addStretch();
    return page;
}

QWidget* RulesPage::makeRules(unity::Review& review) {
    const Values& values = review.preset.values;
    const unity::ValueRoutes routes(review.preset, nullptr);
    std::vector<const Param*> params;
    for (std::size_t index = 0; index < values.size(); ++index)
        if (const Param& param = values.schema()[index];
            review.isOpenToChoice(param) && routes.carrierOf(param) == nullptr)
            params.push_back(&param);
    std::ranges::stable_sort(params, {}, [&review](const Param* param) { return urgencyOf(review, *param); });

    auto* page = new QWidget;
    auto* list = new QGridLayout(page);
    list->setContentsMargins({});
    list->setVerticalSpacing(3);
    list->setColumnMinimumWidth(0, 360);
    list->setColumnStretch(1, 1);
    for (const Param* param : params) {
        ParamRow* row = makeRule(review, *param);
        QLabel* note = makeParagraph("origin", urgencyOf(review, *param) == 0 ? "accent" : "dim");
        list->addWidget(row, list->rowCount(), 0);
        list->addWidget(note, list->rowCount() - 1, 1);
        const auto refresh = [&review, param, row, note, imported = values.get(param->key)] {
            const unity::Finding* finding = findingOf(review, *param);
            row->showValue(review.preset.values.get(param->key), imported);
            note->setText(finding != nullptr ? toQt(finding->note) : tr("The workbench's default."));
            for (QWidget* part : std::initializer_list<QWidget*>{row, note})
                part->setHidden(
                    !review.preset.values.inUse(review.preset.values.schema().indexOf(param->key)));
        };
        connect(this, &RulesPage::chosen, row, refresh);
        refresh();
    }
    list->setRowStretch(list->rowCount(), 1);
    return page;
}

ParamRow* RulesPage::makeRule(unity::Review& review, const Param& param) {
    auto* row = new ParamRow(param);
    row->setToolTip(asRichText(toQt(param.help)));
    connect(row->editor(), &Editor::proposed, this, [this, &review, &param, row](double value) {
        try {
            review.choose(param, value);
            emit chosen();
        } catch (const InputError& error) {
            row->refuse(asSentence(error.what()));
        }
    });
    return row;
}

} // namespace feelbench
