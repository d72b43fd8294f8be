package lerpscope.io.engines;

import java.nio.file.Files;
import java.nio.file.Path;
import lerpscope.io.BundledResources;
import lerpscope.io.engines.run.Recorder;

/** A component that the user adds to a scene. */
final class UnityRecorder implements Recorder {
    @Override
    public String id() {
        return "unity";
    }

    @Override
    public String engine() {
        return "Unity";
    }

    @Override
    public String script() {
        return "LerpscopeRecorder.cs";
    }

    @Override
    public String source() {
        return BundledResources.text("recorders/" + script());
    }

    @Override
    public String stepsFor(Path folder) {
        return "Keep it under Assets, and add the component to one object of your first scene.\n";
    }

    /** Unity compiles only what is under Assets. */
    @Override
    public Path placeIn(Path folder) {
        return Files.isDirectory(folder.resolve("Assets")) && Files.isDirectory(folder.resolve("ProjectSettings"))
                ? folder.resolve("Assets")
                : folder;
    }
}
