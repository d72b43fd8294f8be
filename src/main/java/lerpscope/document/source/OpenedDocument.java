package lerpscope.document.source;

import lerpscope.document.setup.InitialView;
import lerpscope.io.setup.SetupFile;

/** A source, and how the window should first show it. */
public record OpenedDocument(Source source, InitialView view) {
    public static OpenedDocument of(SetupFile file) {
        return new OpenedDocument(new SimulatedSource(file.inWindow()), file.view());
    }
}
