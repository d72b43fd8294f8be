package lerpscope.document.source;

import lerpscope.document.setup.View;
import lerpscope.io.setup.SetupFile;

/** A subject, and how the window should first show it. */
public record Opened(Subject subject, View view) {
    public static Opened of(SetupFile file) {
        return new Opened(new Simulation(file.inWindow()), file.view());
    }
}
