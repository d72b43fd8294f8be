package lerpscope.presentation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import lerpscope.Run;
import lerpscope.analysis.FreezeCost;
import lerpscope.analysis.HitCost;
import lerpscope.analysis.ShownHit;
import lerpscope.recording.Figure;
import lerpscope.recording.Figures;
import lerpscope.recording.HitKind;
import lerpscope.recording.Points;
import lerpscope.recording.Vec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A frame is 10 ms and a tick 50 ms. The walker makes 0.02 units a frame, and is drawn at 0.02 × frame − 0.1. The player
 * lands a light hit, a heavy hit and a kill towards +x on ticks 21, 42 and 63, first shown on frames 106, 211 and 316.
 */
class ActionHitstopTest {
    private static final String THREE_BLOWS = """
            seconds = 5
            fps = 100
            [[actor]]
            name = "walker"
            script = [{ do = "walk", to = [100, 0], speed = 2 }]
            [[actor]]
            name = "brute"
            at = [1, 5]
            [[actor]]
            name = "player"
            kind = "player"
            at = [0, 5]
            script = [
              { do = "wait", seconds = 1 },
              { do = "attack", target = "brute" },
              { do = "walk", to = [1, 5], speed = 1 },
              { do = "attack", target = "brute", heavy = true },
              { do = "walk", to = [3, 5], speed = 2 },
              { do = "attack", target = "brute", heavy = true },
            ]
            """;

    private static Run fight(String flags) {
        return Run.ofToml(THREE_BLOWS, flags);
    }

    private static List<ShownHit> hits(Run run) {
        return ShownHit.all(run.recording(), 0);
    }

    private static List<HitCost> costs(String flags) {
        return hits(fight(flags)).stream().map(HitCost::of).toList();
    }

    private static Figure figure(Run run, String name, int frame) {
        return new Figures(run.recording())
                .on(frame).stream()
                        .filter(figure -> figure.name().equals(name))
                        .findFirst()
                        .orElseThrow();
    }

    @Test
    void aLightHitTakes18AHeavyOne45AndOnlyAHeavyOneKills() {
        Run run = fight("");
        assertThat(hits(run)).extracting(ShownHit::frame).containsExactly(106, 211, 316);
        assertThat(hits(run))
                .extracting(hit -> hit.attack().kind())
                .containsExactly(HitKind.LIGHT, HitKind.HEAVY, HitKind.KILL);
        assertThat(IntStream.of(105, 106, 211, 316)
                        .map(frame -> figure(run, "brute", frame).health()))
                .containsExactly(100, 82, 37, 0);
    }

    @Test
    void aLightHitKnocksBackByOnePointTwoAndAHeavyOneTwiceAsFar() {
        Run run = fight("");
        assertThat(run.drawnX("brute", 200, 1)).containsExactly(2.2);
        assertThat(run.drawnX("brute", 300, 1)).containsExactly(4.6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"picture", "actors", "world"})
    void eachKindHasItsOwnLengthAndFollowsTheLightOneUnlessSet(String mode) {
        String light = "--hitstop-mode " + mode + " --hitstop-ms 50";
        assertThat(costs(light)).extracting(HitCost::attackerFrames).containsExactly(5, 5, 5);
        assertThat(costs(light + " --hitstop-heavy-ms 120"))
                .extracting(HitCost::attackerFrames)
                .containsExactly(5, 12, 5);
        assertThat(costs(light + " --hitstop-heavy-ms 0 --hitstop-kill-ms 200"))
                .extracting(HitCost::attackerFrames)
                .containsExactly(5, 0, 20);
    }

    @ParameterizedTest
    @CsvSource({"picture, 5", "actors, 0", "world, 5"})
    void onlyTheVictimHoldsLonger(String mode, int walkerFrames) {
        Run run = fight("--hitstop-ms 50 --hitstop-victim-ms 30 --hitstop-mode " + mode);
        assertThat(run.track("brute").frozen().get(0, 200).stream())
                .containsExactly(107, 108, 109, 110, 111, 112, 113, 114);
        assertThat(run.track("player").frozen().get(0, 200).cardinality()).isEqualTo(5);
        assertThat(run.track("walker").frozen().get(0, 200).cardinality()).isEqualTo(walkerFrames);
    }

    @ParameterizedTest
    @ValueSource(strings = {"picture", "actors"})
    void aLightHitDoesNotCutAHeavyFreezeShort(String mode) {
        String heavyThenLight = THREE_BLOWS.replace(
                "{ do = \"attack\", target = \"brute\" },",
                "{ do = \"attack\", target = \"brute\", heavy = true }, { do = \"attack\", target = \"brute\" },");
        Run run = Run.ofToml(heavyThenLight, "--hitstop-ms 20 --hitstop-heavy-ms 200 --hitstop-mode " + mode);
        assertThat(HitCost.of(hits(run).get(0)).attackerFrames()).isEqualTo(20);
    }

    @ParameterizedTest
    @CsvSource({"14f, 14", "233, 13", "1f, 1", "2f, 2", "5f, 5", "30f, 30"})
    void aLengthInFramesFreezesThatManyAt60Fps(String length, int frames) {
        assertThat(costs("--fps 60 --hitstop-ms " + length))
                .extracting(HitCost::attackerFrames)
                .containsOnly(frames);
    }

    @Test
    void aBlinkInsideAFreezeIsNoCostOfTheFreeze() {
        Run run = Run.ofToml(THREE_BLOWS + """
                [[actor]]
                name = "mage"
                at = [0, 9]
                script = [{ do = "wait", seconds = 1.05 }, { do = "blink", towards = [1, 0], distance = 6 }]
                """, "");
        assertThat(run.drawnX("mage", 106, 20)).startsWith(0).endsWith(6);
        assertThat(HitCost.of(hits(run).get(0))).isEqualTo(costs("").get(0));
        assertThat(FreezeCost.all(run.analysis("mage")).get(0).jumpUnits()).isZero();
    }

    /** 100 ms are won back in 50, so the picture runs at three times real time for five frames. */
    @Test
    void anEaseCatchesUpAtASteadySpeedAndEndsWithNoDelay() {
        Run run = fight("--hitstop-ease-ms 50");
        assertThat(run.drawnX("walker", 116, 8))
                .containsExactly(new double[] {2.02, 2.08, 2.14, 2.2, 2.26, 2.32, 2.34, 2.36}, within(1e-6));
        assertThat(run.drawnX("walker", 121, 90))
                .containsExactly(fight("--hitstop-ms 0").drawnX("walker", 121, 90));
        HitCost cost = HitCost.of(hits(run).get(0));
        assertThat(cost.jumpUnits()).isZero();
        assertThat(cost.fastest()).isCloseTo(3, within(1e-4));
        assertThat(cost.settleSeconds()).isCloseTo(.05, within(1e-9));
    }

    /** The knock-back is 0.06 units a frame from frame 110 on, and is played through at twice that. */
    @Test
    void anEasePlaysTheKnockBackThatAJumpSkips() {
        assertThat(fight("--hitstop-ease-ms 100").drawnX("brute", 118, 4))
                .containsExactly(new double[] {1, 1.12, 1.24, 1.36}, within(1e-6));
        assertThat(fight("--hitstop-mode actors").drawnX("brute", 116, 2))
                .containsExactly(new double[] {1, 1.42}, within(1e-6));
    }

    @Test
    void whereTheWorldStopsOnlyTheVictimsExtraHoldIsCaughtUp() {
        Run run = fight("--hitstop-mode world --hitstop-victim-ms 40 --hitstop-ease-ms 80");
        ShownHit hit = hits(run).get(0);
        assertThat(hit.speed(hit.attacker(), 117)).isCloseTo(1, within(1e-4));
        assertThat(hit.speed(hit.victim(), 120)).isZero();
        assertThat(hit.speed(hit.victim(), 121)).isCloseTo(1.5, within(1e-4));
        assertThat(hit.speed(hit.victim(), 129)).isCloseTo(1, within(1e-4));
    }

    @Test
    void aHitDuringACatchUpIsShownOnTime() {
        String quick = THREE_BLOWS.replace("to = [1, 5], speed = 1", "to = [1, 5], speed = 5");
        Run run = Run.ofToml(quick, "--hitstop-ease-ms 500");
        assertThat(hits(run).get(1).frame()).isEqualTo(131);
        assertThat(run.drawnX("walker", 131, 11)).containsOnly(2.52);
    }

    @Test
    void aPlayerThatIsMovedOnEveryFrameEasesBackToo() {
        Run run = fight("--player-motion frame --hitstop-ease-ms 100");
        assertThat(run.strides("player", 120, 8))
                .containsExactly(new double[] {.02, .02, .02, .02, .02, .02, .02, .01}, within(1e-6));
    }

    /** At 60 fps a swing takes four frames, and a 200 ms shake loses a twelfth of its size on each. */
    @Test
    void theVictimShakesAcrossTheBlowAndOnlyInThePicture() {
        Run still = fight("--fps 60 --camera drawn");
        Run run = fight("--fps 60 --camera drawn --victim-shake 0.6");
        Points drawn = run.track("brute").drawn();
        assertThat(IntStream.range(63, 78)
                        .mapToDouble(frame -> drawn.get(frame).y() - 5)
                        .toArray())
                .containsExactly(new double[] {0, .6, 0, -.5, 0, .4, 0, -.3, 0, .2, 0, -.1, 0, 0, 0}, within(1e-5));
        assertThat(run.drawnX("brute", 0, 280)).containsExactly(still.drawnX("brute", 0, 280));
        assertThat(run.track("brute").actor().simulated(64)).isEqualTo(new Vec(1, 5));
        assertThat(run.track("player").drawn().get(64)).isEqualTo(new Vec(0, 5));
    }

    @Test
    void aShakeLastsAsLongAsALongerHold() {
        Run run = fight("--fps 60 --hitstop-ms 300 --hitstop-victim-ms 100 --victim-shake 0.6");
        assertThat(figure(run, "brute", 64 + 12).shake().y()).isCloseTo(.3, within(1e-5));
        assertThat(figure(run, "brute", 64 + 24).shake().y()).isCloseTo(0, within(1e-5));
    }

    @Test
    void theCameraShakesAlongTheBlowAndMovesNoActor() {
        Run run = fight("--fps 60 --camera-shake 0.6");
        assertThat(IntStream.range(63, 69)
                        .mapToDouble(
                                frame -> run.recording().camera().get(frame).x())
                        .toArray())
                .containsExactly(new double[] {0, .6, 0, -.5, 0, .4}, within(1e-5));
        assertThat(run.drawnX("walker", 0, 290))
                .containsExactly(fight("--fps 60").drawnX("walker", 0, 290));
    }

    @Test
    void aCameraDoesNotFollowTheShakeOfItsTarget() {
        Points steady = Run.of("hitstop --camera drawn").recording().camera();
        Run run = Run.of("hitstop --camera drawn --victim-shake 0.5");
        assertThat(run.track("player").shakes().all()).isNotEmpty();
        assertThat(IntStream.range(0, steady.size()))
                .allMatch(frame -> run.recording().camera().get(frame).equals(steady.get(frame)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"picture", "actors", "world"})
    void nothingOfAFrozenFigureChangesButItsShake(String mode) {
        Run run = fight("--victim-shake 0.3 --hitstop-ease-ms 50 --hitstop-mode " + mode);
        Figure struck = figure(run, "brute", 106);
        assertThat(struck.lastHitTaken().orElseThrow().secondsSince()).isCloseTo(.01, within(1e-6));
        assertThat(figure(run, "player", 105).nextAttack().orElseThrow().secondsSince())
                .isCloseTo(0, within(1e-6));
        Figure held = figure(run, "brute", 116);
        assertThat(held.position().distanceTo(struck.position())).isLessThan(1e-5);
        assertThat(held.shake()).isNotEqualTo(struck.shake());
        assertThat(List.of(held.seconds(), held.facingDegrees(), held.secondsSinceHurt(), held.lastHitTaken()))
                .isEqualTo(List.of(
                        struck.seconds(), struck.facingDegrees(), struck.secondsSinceHurt(), struck.lastHitTaken()));
    }

    @Test
    void nobodyEntersOrLeavesAFrozenPicture() {
        Run run = Run.ofToml(THREE_BLOWS + """
                        [[actor]]
                        name = "late"
                        spawn = 1.1
                        [[actor]]
                        name = "doomed"
                        script = [{ do = "wait", seconds = 1.05 }, { do = "die" }]
                        """, "");
        Figures figures = new Figures(run.recording());
        assertThat(figures.on(116)).extracting(Figure::name).contains("doomed").doesNotContain("late");
        assertThat(figures.on(117)).extracting(Figure::name).contains("late").doesNotContain("doomed");
    }

    /** Release shows 90 ms in one frame, in which the brute is knocked 0.3 units. Three freezes are 0.3 s of 5. */
    @Test
    void whatAHitCosts() {
        Run run = fight("");
        HitCost cost = HitCost.of(hits(run).get(0));
        assertThat(cost.jumpUnits()).isCloseTo(.3, within(1e-6));
        assertThat(cost.fastest()).isCloseTo(9, within(1e-4));
        assertThat(cost.settleSeconds()).isCloseTo(.05, within(1e-9));
        assertThat(ShownHit.shareFrozen(hits(run), run.recording().timeline())).isCloseTo(.06, within(1e-9));
        assertThat(costs("--hitstop-mode world").get(0)).isEqualTo(new HitCost(10, 10, 0, 1, 0));
        assertThat(costs("--hitstop-recovery none").get(0).settleSeconds()).isInfinite();
    }
}
