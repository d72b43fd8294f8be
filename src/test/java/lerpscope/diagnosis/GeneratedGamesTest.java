package lerpscope.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lerpscope.game.Fault;
import lerpscope.game.Game;
import org.junit.jupiter.api.Test;

/**
 * Seeded games with a loop of their own, at many rates and scales, in 2D and 3D, with stalls, pauses, hitstops, slow
 * motion and network buffers. Some are ambiguous, so the claims are shares. {@code -Dgames=100} runs the full survey.
 */
class GeneratedGamesTest {
    private static final int GAMES_FOR_EACH_FAULT = Integer.getInteger("games", 8);

    private record Case(Fault fault, Game game, Checked checked) {
        static Stream<Case> of(Fault fault, int count) {
            return IntStream.range(0, count).parallel().mapToObj(seed -> {
                Game game = new Game(seed, fault, Fault.NONE);
                return new Case(fault, game, Checked.ofText(game.csv(false)));
            });
        }

        boolean isMisnamed() {
            return checked.causes().stream()
                    .anyMatch(cause -> !cause.equals("unexplained")
                            && !game.actorsWith(cause).containsAll(checked.actorsWith(cause))
                            && !(game.drawsTickPositions() && cause.equals("no-interpolation")));
        }
    }

    private record Outcome(boolean shows, boolean named, boolean misnamed) {}

    @Test
    void healthyGamesPassAndStayHealthyInAReplay() {
        int games = 10 * GAMES_FOR_EACH_FAULT;
        List<String> alarms = Case.of(Fault.NONE, games)
                .filter(each -> !each.checked.causes().isEmpty()
                        || !each.checked.replayed().causes().isEmpty())
                .map(each -> each.game + ": " + each.checked.causes())
                .toList();
        System.out.println(alarms.size() + " false alarms in " + games + " healthy games");
        assertThat(alarms).hasSizeLessThanOrEqualTo(games / 50);
        assertThat(alarms)
                .as("with no hitstop, slow motion or buffer")
                .noneMatch(alarm -> alarm.matches(".*(NOTHING|STALL|PAUSE).*"));
    }

    @Test
    void faultsAreNamedWhereTheyShowAndSeldomMisnamedAnywhere() {
        List<Outcome> outcomes = Stream.of(Fault.values())
                .filter(fault -> fault != Fault.NONE)
                .flatMap(fault -> Case.of(fault, GAMES_FOR_EACH_FAULT)
                        .map(each -> new Outcome(
                                each.game.showsFaults() && !fault.cause().isEmpty(),
                                each.checked.causes().contains(fault.cause()),
                                each.isMisnamed()))
                        .toList()
                        .stream())
                .toList();
        long showing = outcomes.stream().filter(Outcome::shows).count();
        long named = outcomes.stream()
                .filter(outcome -> outcome.shows && outcome.named)
                .count();
        long misnamed = outcomes.stream().filter(Outcome::misnamed).count();
        System.out.println(named + " of " + showing + " named; " + misnamed + " of " + outcomes.size() + " misnamed");
        assertThat(showing).isGreaterThan(outcomes.size() / 5);
        assertThat((double) named / showing).isGreaterThanOrEqualTo(.95);
        assertThat((double) misnamed / outcomes.size()).isLessThanOrEqualTo(.02);
    }

    @Test
    void twoFaultsAreBothNamedWithTheirOwnActors() {
        List<Game> games = IntStream.range(0, 20)
                .mapToObj(seed -> new Game(seed, Fault.EARLY_RETURN, Fault.SMOOTHSTEP))
                .filter(Game::showsFaults)
                .toList();
        assertThat(games).isNotEmpty().allSatisfy(game -> {
            Checked checked = Checked.ofText(game.csv(false));
            assertThat(checked.actorsWith("stale-segment")).containsExactly("stopper");
            assertThat(checked.actorsWith("eased-blend")).containsExactly("orbiter");
        });
    }

    @Test
    void drawnPositionsAloneRaiseNoAlarmOnAHealthyGame() {
        assertThat(IntStream.range(0, 30).mapToObj(seed -> new Game(seed, Fault.NONE, Fault.NONE)))
                .allSatisfy(game ->
                        assertThat(Checked.ofText(game.csv(true)).causes()).isEmpty());
    }
}
