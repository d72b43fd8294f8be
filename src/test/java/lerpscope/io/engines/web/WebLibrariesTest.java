package lerpscope.io.engines.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import lerpscope.Call;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.CodeChange;
import lerpscope.diagnosis.advice.Movers;
import lerpscope.guard.Progress;
import lerpscope.io.csv.RecordingReader;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.recording.ActorDescription;
import lerpscope.recording.Engine;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A small game for each library, in a real browser, with the faulty and then the printed lines of its advice. */
@Timeout(180)
class WebLibrariesTest {
    @TempDir
    Path folder;

    @BeforeAll
    static void needABrowser() {
        TestPage.assumeABrowser();
    }

    private static CodeChange adviceFor(Cause cause, Engine engine, String trait) {
        Movers hero =
                new Movers(List.of("hero"), Map.of("hero", new ActorDescription("", "", "", Set.of(trait))), false);
        return hero.fixes(cause, null, engine).get(0).advice().code().get(0);
    }

    @ParameterizedTest
    @CsvSource({
        "arcade, phaser3, PHASER, NO_INTERPOLATION, zoom",
        "arcade, phaser4, PHASER, NO_INTERPOLATION, zoom",
        "matter, phaser3, PHASER, NO_INTERPOLATION, usual",
        "matter, phaser4, PHASER, NO_INTERPOLATION, usual",
        "three, three, THREE, PER_FRAME_MOVEMENT, usual",
        "cannon, three, THREE, NO_INTERPOLATION, usual",
        "rapier, three, THREE, PER_FRAME_MOVEMENT, usual",
        "pixi, pixi7, PIXI, PER_FRAME_MOVEMENT, usual",
        "pixi, pixi8, PIXI, NO_INTERPOLATION, usual",
        "excalibur, excalibur, EXCALIBUR, NO_INTERPOLATION, usual",
        "excalibur, excalibur, EXCALIBUR, TELEPORT_SLIDE, teleport"
    })
    void aFaultIsNamedAndItsPrintedFixPassesWhereItIsDrawn(
            String game, String version, Engine engine, Cause cause, String query) throws Exception {
        Path site = folder.resolve("game");
        String rates = cause == Cause.PER_FRAME_MOVEMENT ? "75,144" : "144";
        Call faulty = TestPage.build(
                        game, version, adviceFor(cause, engine, game).faulty(), site)
                .record("--seconds 3 --fps " + rates, query);
        assertThat(faulty.json().get("causes").findValuesAsText("id"))
                .as(faulty.err())
                .containsExactly(cause.id());
        assertThat(faulty.json().at("/causes/0/actors/0").asText()).isEqualTo("hero");

        TestPage fixed = TestPage.build(
                game, version, faulty.json().at("/causes/0/advice/code/0/fixed").asText(), site);
        Call call = fixed.record("--seconds 2 --real-time --fps " + rates, query, "probe");
        assertThat(call.status()).as(call.out()).isZero();
        // Only one run's file is kept, and another run's probes do not go with it, since loading takes its own time.
        Call oneRun = rates.contains(",") ? fixed.record("--seconds 2 --real-time --fps 144", query, "probe") : call;
        assertThat(worstPixelError(oneRun, fixed)).isLessThan(0.5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"phaser3", "phaser4"})
    void phasersRoundingIsLoggedAsItIsDrawn(String version) throws Exception {
        TestPage page = TestPage.build(
                "arcade",
                version,
                adviceFor(Cause.NO_INTERPOLATION, Engine.PHASER, "arcade").fixed(),
                folder.resolve("game"));
        assertThat(worstPixelError(page.record("--seconds 2 --real-time --fps 144", "round", "probe"), page))
                .isLessThan(0.1);
    }

    /** Between the logged pixel and the centre of the red ones, on the frames of the kept run that the game has probed. */
    private static double worstPixelError(Call call, TestPage page) {
        Recording recording = RecordingReader.read(page.recording(), ImportOptions.NONE, Progress.NONE)
                .recording();
        List<Double> errors = new ArrayList<>();
        for (String line :
                call.err().lines().filter(each -> each.startsWith("probe ")).toList()) {
            double[] probed = Stream.of(line.split(" ", -1))
                    .skip(1)
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            int frame = recording.timeline().frameAt(probed[0] + 1e-6);
            Track hero = recording.track("hero", frame).orElseThrow();
            if (hero.actor().isOn(frame) && Math.abs(recording.timeline().seconds(frame) - probed[0]) < 1e-6) {
                errors.add(hero.onScreen()
                        .pixels()
                        .get(frame - hero.actor().firstFrame())
                        .distanceTo(new Vec(probed[1], probed[2])));
            }
        }
        assertThat(errors).hasSizeGreaterThan(10);
        return Collections.max(errors);
    }
}
