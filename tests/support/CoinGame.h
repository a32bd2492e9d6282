#pragma once

#include "simcore/base/Draw.h"
#include "simcore/params/Binding.h"
#include "simcore/run/Game.h"
#include "simcore/run/Player.h"
#include "simcore/scene/Presenter.h"

/// A second game, as small as one can be: a coin is tossed each step, and the run ends when it rolls away.
/// It shows that the workbench knows nothing of the tunnel.
namespace feelbench::test {

class CoinGame final : public Game {
public:
    explicit CoinGame(GameInfo info = usualInfo()) : info_(std::move(info)) {
        rules_.group("Tossing");
        rules_.declare(rules_.fields().lossChance, "coin.lossChance", "Loss chance")
            .unit(kChanceUnit)
            .limits(1, 1e9)
            .logSlider(1, 1000)
            .help("One toss in N rolls away.");
        rules_.declare(rules_.fields().stake, "coin.stake", "Stake")
            .limits(1, 9)
            .help("Points for a toss with a key held.");
        rules_.declare(rules_.fields().fair, "coin.fair", "Fair").help("An unfair coin never scores.");
        rules_.declare(rules_.fields().hand, "coin.hand", "Hand")
            .choices({"left", "right"})
            .help("The key that scores.");
        look_.group("Look");
        look_.declare(look_.fields().table, "table.colour", "Table").help("The colour of the table.");
    }

    static GameInfo usualInfo() {
        return {"coin",           "Coin", 1, {{"rolledAway", "Rolled away"}}, "Hold ←", {"Tosses", "n", {}},
                {"Side", "m", {}}};
    }

    const GameInfo& info() const override { return info_; }
    const Schema& schema() const override { return schema_; }

    std::shared_ptr<const Stage> prepare(const Values& values, GameTime) const override {
        return std::make_shared<const Table>(*this, values);
    }

    std::unique_ptr<Presenter> makePresenter(const Values&) const override {
        return std::make_unique<Caller>();
    }

    std::unique_ptr<Player> makeBot(const HumanLimits&, Seed) const override {
        return std::make_unique<Holder>();
    }

private:
    struct Holder final : Player {
        Input decide(const Simulation&) override { return Input::of(Button::Left); }
    };

    enum class Hand { Left, Right };

    struct Rules {
        float lossChance = 20;
        int stake = 1;
        bool fair = true;
        Hand hand = Hand::Left;
    };

    struct Look {
        Colour table = Colour::fromRgb(0x206040);
    };

    struct Tosses final : Simulation {
        Tosses(const CoinGame& owner, const Rules& initial, Seed seed)
            : game(&owner), rules(initial), draw(seed) {}

        std::unique_ptr<Simulation> clone() const override { return std::make_unique<Tosses>(*this); }
        GameTime fixedStep() const override { return std::chrono::milliseconds(10); }
        void retune(const Values& values) override { rules = game->rules_.read(values); }
        Place place() const override { return {static_cast<double>(tosses), 0, 0}; }
        Tally tally() const override { return tosses % 2 == 0 ? Tally{1, 0} : Tally{0, 1}; }

        StepResult step(Input input) override {
            const bool scores =
                rules.fair && input.holds(rules.hand == Hand::Left ? Button::Left : Button::Right);
            score += scores ? rules.stake : 0;
            lost = draw.at(tosses++).oneIn(rules.lossChance);
            return {{}, score, lost ? 0 : StepResult::kStillPlaying};
        }

        const CoinGame* game;
        Rules rules;
        Draw draw;
        int tosses = 0;
        int score = 0;
        bool lost = false;
    };

    struct Table final : Stage {
        Table(const CoinGame& owner, const Values& values) : game(&owner), rules(owner.rules_.read(values)) {}

        std::unique_ptr<Simulation> start(Seed seed) const override {
            return std::make_unique<Tosses>(*game, rules, seed);
        }

        const CoinGame* game;
        Rules rules;
    };

    struct Caller final : Presenter {
        void cutTo(const Simulation&) override {}
        void observe(const Simulation&) override {}
        void retune(const Values&, const Simulation&) override {}
        void present(const Simulation& simulation, const Moment&, Scene& scene) override {
            scene.endingShown = dynamic_cast<const Tosses&>(simulation).lost;
        }
    };

    GameInfo info_;
    Schema schema_;
    Binding<Rules> rules_{schema_, Affects::Gameplay};
    Binding<Look> look_{schema_, Affects::Presentation};
};

inline const Game& coinGame() {
    static const CoinGame game;
    return game;
}

} // namespace feelbench::test
