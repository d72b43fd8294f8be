package lerpscope.ui.model;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import lerpscope.document.setup.Setup;
import lerpscope.document.source.Assessment;
import lerpscope.document.source.Source;
import lerpscope.settings.Bug;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;

/**
 * One bug on one side. Switching it on goes to its worst moment as the diagnosis finds it, so that works in any
 * scenario.
 */
public record BugSwitch(Workbench bench, Documents documents, Bug bug, Side side) {
    /** It has what every bug needs. */
    private static final String SCENARIO = "arena";

    /** At 30 and 60 fps the default ticks hide some bugs, or make two of them draw alike. */
    private static final double REVEALING_FPS = 50;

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
        if (on) {
            bench.compare.set(bench.compare.get() || side == Side.B);
            tryToShow(bug::putInto, "", this::showElsewhere);
        } else {
            bench.change(side, bug::takeOutOf);
            if (bug.settings().contains(Setting.WORLD_OFFSET)) {
                bench.whenDrawn(() -> bench.framing.closeIn(bench.framing.unitsAcross()));
            }
        }
    }

    private void showElsewhere() {
        Optional<Setup> setup = bench.setup();
        if (setup.isEmpty()) {
            bench.tell("The replay of this recording does not show " + bug.id() + ". The arena does.");
        } else if (setup.get().scenario().name().equals(SCENARIO)) {
            showAlone("Another bug hid " + bug.id() + ", so " + side + " now has it alone.");
        } else {
            String left = setup.get().scenario().name();
            documents.openBuiltIn(SCENARIO, () -> {
                bench.panel.set("bugs");
                showAlone("\"" + left + "\" did not show " + bug.id() + ", so this is the arena.");
            });
        }
    }

    private void showAlone(String why) {
        tryToShow(bug::aloneIn, why, this::showAtRevealingRates);
    }

    private void showAtRevealingRates() {
        tryToShow(
                settings -> settings.with(Setting.FPS, REVEALING_FPS)
                        .with(Setting.TICK_RATE, Setting.TICK_RATE.defaultValue()),
                "The frame rate or tick rate hid " + bug.id() + ", so this is 50 fps on 20 Hz ticks.",
                () -> bench.tell("No finding names " + bug.id() + " under these settings. Reset, and tick it again."));
    }

    private void tryToShow(UnaryOperator<Settings> edit, String message, Runnable otherwise) {
        bench.playback.selection.set(Optional.empty());
        bench.change(side, edit);
        whenAssessed(assessment -> assessment.diagnosis().findings().stream()
                .filter(finding -> finding.cause().id().equals(bug.id()))
                .findFirst()
                .ifPresentOrElse(
                        finding -> {
                            FindingActions.showMe(bench, assessment, finding);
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
        bench.whenDrawn(() -> {
            bench.assessmentUpdater.results().addListener(waiting);
            waiting.invalidated(bench.assessmentUpdater.results());
        });
    }

    private boolean isOfSnapshot(Assessment assessment) {
        return assessment
                .measured()
                .equals(bench.snapshot().getValue().recordings().get(side));
    }
}
