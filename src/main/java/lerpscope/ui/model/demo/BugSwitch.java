package lerpscope.ui.model.demo;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import lerpscope.document.Assessment;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.document.Source;
import lerpscope.settings.Bug;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.setup.Setup;
import lerpscope.ui.model.FindingActions;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.files.Documents;

/**
 * One bug on one side. Switching it on goes to its worst moment as the diagnosis finds it, so that works in any
 * scenario.
 */
public record BugSwitch(Workbench bench, Documents documents, Bug bug, Side side) {
    /** It has what every bug needs. */
    private static final String SCENARIO = "arena";

    /** At 30 and 60 fps the default ticks hide some bugs, or make two of them draw alike. */
    private static final double REVEALING_FPS = 50;

    /** One flip of the switch. All that is changed to make the bug show is undone together. */
    private static final class Attempt {
        private final Source before;

        Attempt(Source before) {
            this.before = before;
        }
    }

    public boolean isOn() {
        return bug.isIn(bench.settings(side));
    }

    /** A game's own drawing takes no bug, and its replay takes none that would change the ticks. */
    public boolean isUsable() {
        Source source = bench.source().getValue();
        return bug.settings().stream().anyMatch(setting -> source.takes(side, setting))
                && bug.settings().stream()
                        .filter(setting -> setting.reach() == Setting.Reach.HISTORY)
                        .allMatch(setting -> source.takes(side, setting));
    }

    public void set(boolean on) {
        Attempt attempt = new Attempt(bench.source().getValue());
        if (on) {
            bench.document.bringOnScreen(side);
            tryToShow(attempt, bug::putInto, "", () -> showElsewhere(attempt));
        } else {
            bench.document.edits.tryOut(attempt, () -> bench.document.change(side, bug::takeOutOf));
            if (bug.settings().contains(Setting.WORLD_OFFSET)) {
                bench.drawing.whenDrawn(() -> bench.framing.closeIn(bench.framing.unitsAcross()));
            }
        }
    }

    private void showElsewhere(Attempt attempt) {
        Optional<Setup> setup = bench.setup();
        if (setup.isEmpty()) {
            bench.tell("The replay of this recording does not show " + bug.id() + ". The arena does.");
        } else if (setup.get().scenario().name().equals(SCENARIO)) {
            showAlone(attempt, "Another bug hid " + bug.id() + ", so " + side + " now has it alone.");
        } else {
            String left = setup.get().scenario().name();
            // The user may save this set-up or stay in it, and a bug that does not show must not be left there.
            bench.document.edits.tryOut(attempt, () -> bench.document.change(attempt.before));
            bench.tell("\"" + left + "\" does not show " + bug.id() + ". The arena does.");
            documents.openBuiltIn(SCENARIO, () -> {
                bench.view.panel.set("bugs");
                showAlone(attempt, "\"" + left + "\" did not show " + bug.id() + ", so this is the arena.");
            });
        }
    }

    private void showAlone(Attempt attempt, String why) {
        tryToShow(attempt, bug::aloneIn, why, () -> showAtRevealingRates(attempt));
    }

    private void showAtRevealingRates(Attempt attempt) {
        tryToShow(
                attempt,
                settings -> settings.with(Setting.FPS, REVEALING_FPS)
                        .with(Setting.TICK_RATE, Setting.TICK_RATE.defaultValue()),
                "The frame rate or tick rate hid " + bug.id() + ", so this is 50 fps on 20 Hz ticks.",
                () -> bench.tell("No finding names " + bug.id() + " under these settings. Reset, and tick it again."));
    }

    private void tryToShow(Attempt attempt, UnaryOperator<Settings> edit, String message, Runnable otherwise) {
        bench.playback.selection.set(Optional.empty());
        bench.document.edits.tryOut(attempt, () -> bench.document.change(side, edit));
        whenAssessed(assessment -> assessment.diagnosis().findings().stream()
                .filter(finding -> finding.cause().id().equals(bug.id()))
                .findFirst()
                .ifPresentOrElse(
                        finding -> {
                            FindingActions.showMe(bench, side, assessment, finding);
                            if (!message.isEmpty()) {
                                bench.tell(message);
                            }
                        },
                        otherwise));
    }

    /** Runs once this side has been measured as it is now; never, if the user changes anything first. */
    private void whenAssessed(Consumer<Assessment> action) {
        Source asked = bench.source().getValue();
        InvalidationListener waiting = new InvalidationListener() {
            @Override
            public void invalidated(Observable results) {
                Optional<Assessment> current = bench.assessmentUpdater.of(side).filter(BugSwitch.this::isOfSnapshot);
                boolean stillWanted = bench.source().getValue().equals(asked)
                        && bench.playback.selection.get().isEmpty();
                if (current.isPresent() || !stillWanted) {
                    results.removeListener(this);
                    current.filter(assessment -> stillWanted).ifPresent(action);
                }
            }
        };
        bench.drawing.whenDrawn(() -> {
            bench.assessmentUpdater.results().addListener(waiting);
            waiting.invalidated(bench.assessmentUpdater.results());
        });
    }

    private boolean isOfSnapshot(Assessment assessment) {
        ComparisonSnapshot snapshot = bench.snapshot().getValue();
        return snapshot.sides().contains(side) && assessment.measured().equals(snapshot.recording(side));
    }
}
