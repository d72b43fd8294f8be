package lerpscope.io.engines;

import java.nio.file.Path;
import lerpscope.guard.UserError;
import lerpscope.io.BundledResources;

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

    @Override
    public GameRun prepare(Path project, RunOptions options) {
        throw new UserError("Only a Godot game can be run from here: \"lerpscope record godot PROJECT\". For Unity,"
                + " add the script from \"lerpscope recorder unity\" to the game.");
    }
}
