package lerpscope.document;

import lerpscope.io.setup.SetupFile;
import lerpscope.setup.InitialView;

/** A source, and how the window should first show it. */
public record OpenedDocument(Source source, InitialView view) {
    public static OpenedDocument of(SetupFile file) {
        return new OpenedDocument(new SimulatedSource(file.inWindow()), file.view());
    }
}
