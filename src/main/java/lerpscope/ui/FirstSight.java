package lerpscope.ui;

import lerpscope.files.BuiltIns;
import lerpscope.setup.Studio;
import lerpscope.setup.View;
import lerpscope.subject.Opened;
import lerpscope.subject.Picture;

/** The first picture. It needs no toolkit, so it is made while that starts. */
public record FirstSight(Picture picture, Studio studio, View view) {
    public static FirstSight of(String builtIn) {
        Opened opened = Opened.of(BuiltIns.load(builtIn));
        Studio studio = new Studio();
        return new FirstSight(
                Picture.draw(
                        new Picture.Request(
                                opened.subject(), true, opened.view().actor(), 0, 0),
                        studio),
                studio,
                opened.view());
    }
}
