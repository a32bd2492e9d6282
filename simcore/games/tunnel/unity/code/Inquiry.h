#pragma once

#include "simcore/games/tunnel/unity/code/TunnelTrial.h"

#include <set>

namespace feelbench::tunnel {

/// What the trials of one project have found out so far. Each finding goes straight into the reading.
class Inquiry {
public:
    using Setup = TunnelTrial::Setup;
    using Measure = std::function<std::optional<double>(const Setup&)>;

    explicit Inquiry(unity::Reading& read) : reading(read) {}

    unity::Reading& reading;
    std::string_view endsRun{};               ///< The method that ends a run…
    std::string_view scores{};                ///< …and the one that adds to the score.
    std::set<const csharp::Class*> classes{}; ///< Those of the scripts that are in a running game.

    /// The finding's value, or else the parameter's default.
    double valueOf(const std::string& key) const;

    /// The code has that value whatever any field says, so no field stays linked to it.
    unity::Finding& fix(const std::string& key, double value, std::string_view note = {});

    /// Takes the value that the running scripts show, and links the fields that it follows.
    /// Returns false if they show none.
    bool settle(const std::string& key, const Measure& measure);

    /// Reports it in the script of that role.
    void differ(const std::string& role, std::string text);

    /// What these statements do has been accounted for. With `fields`, only the assignments to those.
    void explain(const csharp::Interpreter::Ran& ran, std::optional<std::set<std::string_view>> fields = {});
    bool isExplained(const csharp::Node& node) const { return explained_.contains(&node); }

    /// The name in the C# of a parameter's field, or an empty one.
    std::string_view fieldOf(const std::string& key) const;

private:
    std::vector<unity::Source> suspectsFor(const std::string& key, double value) const;

    std::set<const csharp::Node*> explained_;
};

/// Within what sums of floats can tell apart.
bool isAbout(double a, double b);

/// They run in this order. `tryGround` returns false if the generator built nothing.
bool tryGround(Inquiry& inquiry);
void trySpawning(Inquiry& inquiry);
void tryDriving(Inquiry& inquiry);
void tryTouching(Inquiry& inquiry);
void listLeftovers(Inquiry& inquiry);

/// The published car gives AddForceAtPosition its position as the force, and its force as the position.
void swapBackForce(Inquiry& inquiry);

} // namespace feelbench::tunnel
