#include "presets/unity/survey/Offers.h"

#include "presets/unity/survey/Promise.h"
#include "simcore/base/Ascii.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"

#include <algorithm>
#include <cmath>

namespace feelbench::unity {
namespace {

constexpr Range kUsualLimits{-1e9, 1e9};

/// Without what would need quotes in a shell or stand in the way of KEY=VALUE, but for a list's brackets.
std::string asKey(std::string_view text, std::string_view signs) {
    std::string key(text);
    constexpr std::string_view kBacking = "k__BackingField";
    for (std::size_t at = 0; (at = key.find(kBacking)) != std::string::npos;)
        key.erase(at, kBacking.size());
    std::erase_if(key, [signs](char letter) {
        return ascii::contains(letter) && !ascii::isLetterOrDigit(letter) &&
               signs.find(letter) == std::string_view::npos;
    });
    return key.empty() ? "_" : key;
}

/// The least of 1, 2, 5, 10, 20… that is not below it.
double roundedUp(double size) {
    const double power = std::pow(10, std::floor(std::log10(size)));
    for (const double step : {1, 2, 5})
        if (step * power >= size)
            return shortestDecimal(static_cast<float>(step * power));
    return shortestDecimal(static_cast<float>(10 * power));
}

/// Without a [Range], the slider goes from 0 to at least twice the value.
void setRanges(Param& param, const FieldShape& shape) {
    const double value = param.defaultValue;
    const bool isWhole = param.type == ParamType::Int;
    const auto fitted = [isWhole](double limit) { return isWhole ? std::trunc(limit) : limit; };
    const Range ofType = shape.typeRange.value_or(kUsualLimits);
    const bool hasRange = shape.least && shape.most && fitted(*shape.least) < fitted(*shape.most);
    param.limits = {
        std::min(value, fitted(shape.least.value_or(ofType.min))),
        std::max(value, hasRange || !shape.least ? fitted(shape.most.value_or(ofType.max)) : ofType.max)};
    if (param.limits.min >= param.limits.max)
        param.limits.min = ofType.min;
    if (hasRange) {
        param.slider = param.limits;
        return;
    }
    const double size = std::clamp(2 * std::abs(value), isWhole ? 10 : 1e-6, 1e30);
    const double reach = value == 0 && !isWhole ? 1 : roundedUp(size);
    param.slider = {std::clamp(std::min(value, value < 0 ? -reach : 0), param.limits.min, param.limits.max),
                    std::clamp(std::max(value, value < 0 ? 0 : reach), param.limits.min, param.limits.max)};
    if (param.slider.min >= param.slider.max)
        param.slider = param.limits;
}

} // namespace

bool setTypeAndValue(ProjectParam& offer, const FieldShape& shape, double number) {
    constexpr double kLargestWhole = 1e15;
    Param& param = offer.param;
    param.type = shape.typeIsGuessed && number != std::trunc(number) ? ParamType::Float : shape.type;
    if (param.type == ParamType::Choice && std::ranges::count(shape.numbers, number) == 0)
        param.type = ParamType::Int; // flags that are set together, or a member that has gone
    if (param.type == ParamType::Choice) {
        param.choices = shape.choices;
        offer.numbers = shape.numbers;
        param.limits = param.slider = {0, static_cast<double>(shape.choices.size() - 1)};
    } else if (param.isNumber()) {
        param.limits =
            param.type == ParamType::Int ? Range{-kLargestWhole, kLargestWhole} : Range{-HUGE_VAL, HUGE_VAL};
    }
    const std::optional<double> value = offer.valueFor(number);
    param.defaultValue = value.value_or(0);
    if (param.isNumber())
        setRanges(param, shape);
    return value.has_value();
}

Holder::Holder(const Object& object, const Component& component, int promiseOfFile, Names& names)
    : object_(object), component_(component),
      promise_(std::min(promiseOfFile, promiseOfPlace(component.className)) +
               (object.kind == Object::Kind::Asset ? 1 : 0)) {
    const std::string file = textOf(pathFromText(object.file).stem());
    const std::string name = object.path.substr(object.path.rfind('/') + 1);
    const std::string& type = component.className.empty() ? component.type : component.className;
    std::vector<std::string> parts{file};
    if (object.kind != Object::Kind::Setting && !name.empty() && name != file && name != type)
        parts.push_back(name);
    if (object.kind == Object::Kind::InScene && type != file)
        parts.push_back(type);
    key_ = joined(parts, ".", [](const std::string& part) { return asKey(part, "_"); });
    group_ = joined(parts, " › ");
    if (const int count = ++names[lowerCase(key_)]; count > 1) {
        key_ += fmt::format("-{}", count);
        group_ += fmt::format(" ({})", count);
    }
}

std::optional<Offer> Holder::offer(const Field& field, const FieldShape& shape) const {
    Offer offer;
    if (!setTypeAndValue(offer, shape, field.number.value_or(NAN)))
        return std::nullopt;
    Param& param = offer.param;
    param.key = key_ + '.' + asKey(field.path, "_.[]");
    param.label = shape.label;
    param.group = group_;
    for (const std::string& heading : shape.headings)
        param.group += " › " + heading;
    param.help = shape.help;
    offer.place = {object_.file, component_.home.id, field.path};
    offer.object = object_.path;
    offer.component = component_.className.empty() ? component_.type : component_.className;
    offer.follow(param.defaultValue, isInherited(object_, component_, field));
    offer.isLikely = promise_ + shape.promise > 0 && !offer.isInherited;
    return offer;
}

} // namespace feelbench::unity
