#include "simcore/params/Binding.h"

namespace feelbench {

ParamBuilder& ParamBuilder::unit(std::string_view unit) {
    param_.unit = unit;
    return *this;
}

ParamBuilder& ParamBuilder::limits(double min, double max) {
    param_.limits = {min, max};
    return slider(min, max);
}

ParamBuilder& ParamBuilder::slider(double min, double max) {
    param_.slider = {min, max};
    return *this;
}

ParamBuilder& ParamBuilder::logSlider(double min, double max) {
    param_.logarithmic = true;
    return slider(min, max);
}

ParamBuilder& ParamBuilder::choices(std::vector<std::string> names) {
    param_.choices = std::move(names);
    return limits(0, static_cast<double>(param_.choices.size() - 1));
}

ParamBuilder& ParamBuilder::unity(std::vector<std::string> fields) {
    param_.unityFields = std::move(fields);
    return *this;
}

ParamBuilder& ParamBuilder::governedBy(std::string_view key) {
    param_.governedBy = key;
    return *this;
}

ParamBuilder& ParamBuilder::usedWhen(std::string_view key, double min, double max) {
    param_.usedWhen.push_back({std::string(key), {min, max}});
    return *this;
}

ParamBuilder& ParamBuilder::unranked() {
    param_.ranked = false;
    return *this;
}

ParamBuilder& ParamBuilder::help(std::string_view line) {
    param_.help = localised(line);
    return *this;
}

} // namespace feelbench
