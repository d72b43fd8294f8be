package lerpscope.ui.model;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.prefs.BackingStoreException;
import java.util.prefs.Preferences;
import lerpscope.io.csv.ImportPreview;
import lerpscope.io.setup.SetupWriter;
import lerpscope.setup.InitialView;
import lerpscope.setup.Setup;
import lerpscope.simulation.world.ActorDefinition;
import lerpscope.ui.InitialScene;
import lerpscope.ui.model.files.Documents;
import lerpscope.ui.model.files.Exports;
import lerpscope.ui.model.files.FileJobs;
import lerpscope.ui.model.files.GameChoice;
import lerpscope.ui.model.files.Prompts;
import lerpscope.ui.model.preferences.UserPreferences;

/** The window's view models with no window. The test's thread stands in for the UI thread, and answers the prompts. */
final class ModelFixture implements Prompts, AutoCloseable {
    Optional<GameChoice> chosenGame = Optional.empty();
    final Workbench bench;
    final Documents documents;
    final Exports exports;
    final UserPreferences preferences;

    /** What the next file dialogs answer; none is Cancel. */
    final Deque<Path> chosenFiles = new ArrayDeque<>();

    final List<String> questions = new ArrayList<>();
    UnsavedChanges whenUnsaved = UnsavedChanges.CANCEL;
    Overwrite whenOverwriting = Overwrite.CANCEL;
    SecondRecording whenSecondRecording = SecondRecording.ALONE;

    private final BlockingQueue<Runnable> uiQueue = new LinkedBlockingQueue<>();
    private final Preferences store = Preferences.userRoot().node("lerpscope-test-" + UUID.randomUUID());
    private final FileJobs jobs;

    ModelFixture(String scenario) {
        InitialScene first = InitialScene.of(scenario);
        bench = new Workbench(first.snapshot(), first.cache(), uiQueue::add);
        jobs = new FileJobs(bench.background, bench.messages);
        preferences = new UserPreferences(store);
        exports = new Exports(bench, jobs, this);
        documents = new Documents(bench, jobs, this, preferences, exports);
        bench.show(first.view());
    }

    /** Runs what the workers hand back until files and drawing are done. */
    void settle() {
        runUntil(() -> !jobs.job.busy().getValue() && !bench.drawing.busy().getValue());
    }

    void runUntil(BooleanSupplier done) {
        try {
            while (!done.getAsBoolean()) {
                requireNonNull(uiQueue.poll(60, TimeUnit.SECONDS), "the work never ended")
                        .run();
            }
        } catch (InterruptedException interrupted) {
            throw new AssertionError(interrupted);
        }
    }

    Setup setup() {
        return bench.setup().orElseThrow();
    }

    /** The set-up as it would be saved, but for the view. */
    String file() {
        return SetupWriter.toml(setup(), InitialView.NONE);
    }

    ActorDefinition actor(String name) {
        return bench.scene.actors().stream()
                .filter(actor -> actor.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    List<String> actorNames() {
        return bench.scene.actors().stream().map(ActorDefinition::name).toList();
    }

    String message() {
        return bench.messages.current().getValue().text();
    }

    String title() {
        return documents.saving.title().getValue();
    }

    @Override
    public Optional<Path> fileToOpen(String title) {
        return Optional.ofNullable(chosenFiles.poll());
    }

    @Override
    public Optional<Path> fileToWrite(String title, String suggestedName) {
        return fileToOpen(title);
    }

    @Override
    public Optional<Path> folder(String title) {
        return fileToOpen(title);
    }

    @Override
    public boolean mayReplace(List<Path> files) {
        return false;
    }

    @Override
    public UnsavedChanges unsavedChanges(String documentName) {
        questions.add("Save " + documentName + "?");
        return whenUnsaved;
    }

    @Override
    public Overwrite overwrite(String loss) {
        questions.add(loss);
        return whenOverwriting;
    }

    @Override
    public SecondRecording secondRecording(String opened, String a, Optional<String> b) {
        questions.add("Compare " + opened + " with " + a
                + b.map(name -> " or " + name).orElse("") + "?");
        return whenSecondRecording;
    }

    @Override
    public Optional<Reading> columns(String fileName, ImportPreview preview, Reading suggested) {
        return Optional.of(suggested);
    }

    @Override
    public void close() throws BackingStoreException {

        bench.close();
        store.removeNode();
    }

    @Override
    public Optional<GameChoice> game(GameChoice last) {
        return chosenGame;
    }
}
