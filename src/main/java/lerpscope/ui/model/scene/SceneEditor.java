package lerpscope.ui.model.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.document.SimulatedSource;
import lerpscope.document.Source;
import lerpscope.recording.ActorKind;
import lerpscope.recording.Track;
import lerpscope.settings.Side;
import lerpscope.setup.Setup;
import lerpscope.setup.scene.ActorNumber;
import lerpscope.setup.scene.SceneEdits;
import lerpscope.simulation.world.ActorDefinition;
import lerpscope.simulation.world.Scenario;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.document.SnapshotUpdater;
import lerpscope.ui.model.messages.Messages;

/** The scene's actors, the one that is selected, and the commands that change them. A recording has none. */
public final class SceneEditor {
    public final ScriptEditor script;

    private final OpenDocument document;
    private final SnapshotUpdater drawing;
    private final Lengths lengths;
    private final Messages messages;
    private final StringProperty selected = new SimpleStringProperty("");

    /** Where the selected actor was in the list, for when its name is gone. */
    private int selectedIndex;

    public SceneEditor(OpenDocument document, SnapshotUpdater drawing, Lengths lengths, Messages messages) {
        this.document = document;
        this.drawing = drawing;
        this.lengths = lengths;
        this.messages = messages;
        script = new ScriptEditor(document, lengths, this);
        document.source().addListener((property, was, is) -> mark(selected.get()));
        selected.addListener((property, was, is) -> script.selectNone());
        mark("");
    }

    public List<ActorDefinition> actors() {
        return scene().map(Scenario::definitions).orElse(List.of());
    }

    Optional<Scenario> scene() {
        return document.setup().map(Setup::scenario);
    }

    /** The selected actor's name. */
    public ObservableValue<String> selected() {
        return selected;
    }

    public Optional<ActorDefinition> actor() {
        return scene().flatMap(scene -> SceneEdits.named(scene, selected.get()));
    }

    public boolean takesPart(ActorDefinition actor) {
        return scene().filter(scene -> SceneEdits.takesPart(scene, actor)).isPresent();
    }

    /** Selects an actor, by its name or that of one of its tracks, here and in the views. */
    public void select(String name) {
        follow(name);
        script.selectNone();
        actor().filter(this::takesPart).ifPresent(actor -> drawing.select(trackOf(actor, name)));
    }

    /** Selects here what was selected in a view. */
    public void follow(String trackName) {
        scene().flatMap(scene -> SceneEdits.ofTrack(scene, trackName)).ifPresent(actor -> mark(actor.name()));
    }

    private void mark(String name) {
        List<String> names = actors().stream().map(ActorDefinition::name).toList();
        selectedIndex =
                names.contains(name) ? names.indexOf(name) : Math.max(0, Math.min(selectedIndex, names.size() - 1));
        selected.set(names.isEmpty() ? "" : names.get(selectedIndex));
    }

    /** The wanted track if it is this actor's, or else its first. One that is not drawn yet will have its name. */
    private String trackOf(ActorDefinition actor, String wanted) {
        List<String> own = drawing.snapshot().getValue().recording(Side.A).tracks().stream()
                .map(Track::name)
                .filter(track -> scene().flatMap(scene -> SceneEdits.ofTrack(scene, track))
                        .filter(actor::equals)
                        .isPresent())
                .toList();
        if (own.isEmpty()) {
            return actor.count() > 1 ? actor.name() + "-1" : actor.name();
        }
        return own.contains(wanted) ? wanted : own.get(0);
    }

    /** Empty where the track is of nothing that can be moved, such as a bolt. */
    public Optional<ActorDrag> beginDrag(String trackName) {
        return scene().flatMap(scene -> SceneEdits.ofTrack(scene, trackName))
                .map(actor -> new ActorDrag(this, document.edits, lengths, actor));
    }

    public void add(ActorKind kind) {
        actor().ifPresent(beside -> addAndSelect(scene -> SceneEdits.add(scene, kind, beside)));
    }

    public void duplicate() {
        actor().ifPresent(original -> addAndSelect(scene -> SceneEdits.duplicate(scene, original)));
    }

    private void addAndSelect(UnaryOperator<Scenario> addition) {
        if (change(addition)) {
            select(actors().get(actors().size() - 1).name());
        }
    }

    /** Removes the selected actor, and says what went with it. */
    public void remove() {
        String name = selected.get();
        List<String> alsoGone = new ArrayList<>();
        for (ActorDefinition other : actors()) {
            if (other.parent().equals(name)) {
                alsoGone.add(other.name());
            } else if (!other.name().equals(name)
                    && other.script().stream().anyMatch(step -> step.target().equals(name))) {
                alsoGone.add(other.name() + "'s steps that were aimed at it");
            }
        }
        boolean hadTake = takeStartSeconds().isPresent();
        if (change(scene -> SceneEdits.remove(scene, name))) {
            if (hadTake && document.setup().orElseThrow().inputs().isEmpty()) {
                alsoGone.add("the take played by hand");
            }
            select(selected.get());
            messages.tell("Removed " + name + (alsoGone.isEmpty() ? "" : ", with " + String.join(" and ", alsoGone))
                    + ". Undo brings it back.");
        }
    }

    public void mute(String name, boolean muted) {
        change(scene -> SceneEdits.mute(scene, name, muted));
    }

    /** Tells whether the name could be taken. If not, the window says why. */
    public boolean rename(String typed) {
        String name = selected.get();
        boolean renamed = change(scene -> SceneEdits.rename(scene, name, typed.strip()));
        if (renamed) {
            select(typed.strip());
        }
        return renamed;
    }

    /** Empty where the selected actor has no such number. */
    public Optional<NumberEntry> entry(ActorNumber number) {
        return actor().filter(actor -> ActorNumber.of(actor).contains(number))
                .map(actor -> new NumberEntry(
                        lengths,
                        number.format(),
                        number.help(),
                        () -> number.in(actor),
                        value -> changeActor(now -> number.set(now, value))));
    }

    /** When a take played by hand takes the selected actor off its steps; empty where none does. */
    public Optional<Double> takeStartSeconds() {
        return actor().filter(actor -> actor.kind() == ActorKind.PLAYER)
                .flatMap(player -> document.setup())
                .flatMap(setup -> setup.inputs().stream().findFirst())
                .map(first -> first.seconds());
    }

    public void removeTake() {
        document.stopPlaying();
        document.setup().ifPresent(setup -> apply(SimulatedSource.ofChanged(setup.withInputs(List.of()), "-edited")));
    }

    /** Always a step of its own. Otherwise removing a take would be undone together with playing it. */
    private void apply(Source edited) {
        document.edits.asOneStep(() -> document.change(edited));
    }

    boolean changeActor(UnaryOperator<ActorDefinition> edit) {
        String name = selected.get();
        return change(scene -> SceneEdits.change(scene, name, edit));
    }

    /** Tells whether the edit could be made. If not, the window says why. */
    boolean change(UnaryOperator<Scenario> edit) {
        document.stopPlaying();
        Optional<Setup> setup = document.setup();
        return setup.isPresent()
                && messages.attempt(() -> {
                    Scenario edited = edit.apply(setup.get().scenario());
                    if (!edited.equals(setup.get().scenario())) {
                        apply(SimulatedSource.ofChanged(setup.get().withScenario(edited), "-edited"));
                    }
                });
    }

    /** Everything that the number in one of its fields can change with. */
    public ObservableValue<?>[] inputs() {
        return new ObservableValue<?>[] {document.source(), lengths.unit(), selected, script.selection()};
    }
}
