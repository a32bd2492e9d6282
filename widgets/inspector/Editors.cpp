#include "widgets/inspector/Editors.h"

#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/files/Unicode.h"
#include "widgets/Convert.h"
#include "widgets/WheelGuard.h"
#include "widgets/inspector/SliderScale.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QTimer>

namespace feelbench {
namespace {

constexpr int kEntryWidth = 80;

/// Lays the controls out in a row. Only Tab gives them the keyboard, so a click leaves it with the game.
void arrange(QWidget& editor, const Param& param, std::initializer_list<QWidget*> controls) {
    auto* layout = new QHBoxLayout(&editor);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    for (QWidget* control : controls) {
        control->setAccessibleName(toQt(param.label));
        control->setFocusPolicy(qobject_cast<QLineEdit*>(control) ? Qt::StrongFocus : Qt::TabFocus);
        new WheelGuard(control);
        layout->addWidget(control);
    }
}

/// An editor with a field to type the value in.
class TypedEditor : public Editor {
public:
    void showValue(double value) override {
        value_ = value;
        entry_->setText(toQt(param().formatWithUnit(value)));
        entry_->setCursorPosition(0);
    }

protected:
    explicit TypedEditor(const Param& param) : Editor(param) {
        entry_->setProperty("role", "value");
        entry_->setAlignment(Qt::AlignRight);
        entry_->setFixedWidth(kEntryWidth);
        entry_->installEventFilter(this);
        connect(entry_, &QLineEdit::editingFinished, this, &TypedEditor::commit);
        connect(entry_, &QLineEdit::returnPressed, this, &Editor::released);
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (watched == entry_ && event->type() == QEvent::FocusIn &&
            dynamic_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason)
            QTimer::singleShot(0, entry_, &QLineEdit::selectAll); // after the click has placed the cursor
        if (event->type() == QEvent::KeyPress && dynamic_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
            showValue(value_);
            emit released();
            return true;
        }
        return false;
    }

    QLineEdit* entry() const { return entry_; }
    double value() const { return value_; }

private:
    void commit() {
        if (!entry_->isModified())
            return;
        try {
            emit proposed(param().parseTyped(narrowed(entry_->text().toStdString())));
            emit finished();
        } catch (const InputError& error) {
            emit refused(asSentence(error.what()));
        }
        showValue(value_);
    }

    QLineEdit* entry_ = new QLineEdit;
    double value_ = 0;
};

class NumberEditor final : public TypedEditor {
public:
    explicit NumberEditor(const Param& param) : TypedEditor(param) {
        const double span = param.slider.max - param.slider.min;
        const bool whole = param.type == ParamType::Int && !param.logarithmic && span <= 10'000;
        slider_->setRange(0, whole ? static_cast<int>(span) : 1000);
        slider_->setSingleStep(whole ? 1 : 25);
        slider_->setPageStep(std::max(1, slider_->maximum() / 10));
        slider_->setMinimumWidth(60);
        slider_->installEventFilter(this);
        arrange(*this, param, {slider_, entry()});
        connect(slider_, &QSlider::valueChanged, this, [this](int position) {
            emit proposed(sliderValueAt(this->param(), static_cast<double>(position) / slider_->maximum()));
        });
    }

    void showValue(double value) override {
        TypedEditor::showValue(value);
        const QSignalBlocker blocker(slider_);
        slider_->setValue(static_cast<int>(std::lround(sliderShareOf(param(), value) * slider_->maximum())));
    }

private:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (watched != slider_)
            return TypedEditor::eventFilter(watched, event);
        switch (event->type()) {
        case QEvent::MouseButtonPress: emit released(); break;
        case QEvent::MouseButtonRelease: emit finished(); break;
        case QEvent::KeyRelease:
            if (!dynamic_cast<QKeyEvent*>(event)->isAutoRepeat())
                emit finished();
            break;
        default: break;
        }
        return false;
    }

    QSlider* slider_ = new QSlider(Qt::Horizontal);
};

class ColourEditor final : public TypedEditor {
public:
    explicit ColourEditor(const Param& param) : TypedEditor(param) {
        swatch_->setFixedHeight(18);
        arrange(*this, param, {swatch_, entry()});
        connect(swatch_, &QPushButton::clicked, this, &ColourEditor::pick);
    }

    void showValue(double value) override {
        TypedEditor::showValue(value);
        swatch_->setStyleSheet(
            QStringLiteral("QPushButton { background: %1; }").arg(toQt(param().format(value))));
    }

private:
    /// The game shows each colour while it is being chosen.
    void pick() {
        const double before = value();
        QColorDialog dialog(QColor::fromRgb(static_cast<QRgb>(before)), window());
        dialog.setWindowTitle(toQt(param().label));
        connect(&dialog, &QColorDialog::currentColorChanged, this,
                [this](const QColor& colour) { emit proposed(colour.rgb() & RGB_MASK); });
        if (dialog.exec() == QDialog::Rejected)
            emit proposed(before);
        emit finished();
        emit released();
    }

    QPushButton* swatch_ = new QPushButton;
};

/// An editor in which one click is the whole edit.
class PickingEditor : public Editor {
protected:
    using Editor::Editor;

    void pick(int value) {
        emit proposed(value);
        emit finished();
        if (!isAncestorOf(window()->focusWidget())) // whoever came by Tab keeps their place
            emit released();
    }
};

class BoolEditor final : public PickingEditor {
public:
    explicit BoolEditor(const Param& param) : PickingEditor(param) {
        arrange(*this, param, {box_});
        connect(box_, &QCheckBox::clicked, this, &BoolEditor::pick);
    }

    void showValue(double value) override { box_->setChecked(value != 0); }

private:
    QCheckBox* box_ = new QCheckBox;
};

class ChoiceEditor final : public PickingEditor {
public:
    explicit ChoiceEditor(const Param& param) : PickingEditor(param) {
        for (const std::string& choice : param.choices)
            box_->addItem(toQt(localised(choice)));
        box_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // a long choice must not widen the row
        arrange(*this, param, {box_});
        connect(box_, &QComboBox::activated, this, &ChoiceEditor::pick);
    }

    void showValue(double value) override { box_->setCurrentIndex(static_cast<int>(value)); }

private:
    QComboBox* box_ = new QComboBox;
};

} // namespace

Editor* Editor::create(const Param& param) {
    switch (param.type) {
    case ParamType::Bool: return new BoolEditor(param);
    case ParamType::Choice: return new ChoiceEditor(param);
    case ParamType::Colour: return new ColourEditor(param);
    default: return new NumberEditor(param);
    }
}

} // namespace feelbench
