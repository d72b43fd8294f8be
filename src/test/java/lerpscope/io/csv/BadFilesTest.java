package lerpscope.io.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import lerpscope.guard.Limits;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;
import lerpscope.io.csv.columns.ImportOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadFilesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                | it is empty
            t,x,y/                                            | no row with a drawn position
            0,1,2/0.1,2,3/                                    | no header
            t,x,y/0,1,2/0.1,NaN,2/                            | line 3: "x" is "NaN", which is not a finite
            title/t,x,y/0,1,-Infinity/                        | line 3: "y" is "-Infinity", which is not a finite
            t,x,y/0,1,1e999/                                  | line 2: "y" is "1e999", which is not a finite
            t,x,y/0,1,1e30/                                   | line 2: "y" is "1e30", which is too large
            t,x,y/0,1,2f/                                     | line 2: "y" is "2f", which is not a plain number
            t,x,y/0,,2/                                       | line 2: "x" is empty
            t,x,y/0.2,1,2/0.1,1,2/                            | line 3: "t" is "0.1", so time runs backwards
            frame,t,id,x/1,0,a,1/1,0,b,1/1,0,a,1/             | line 4: "a" has a second row on frame 1
            t,id,x/0,a,1/0,b,1/0,a,1/0.1,a,2/0.1,b,2/         | line 4: the row repeats the time
            t,x/0,1/0,9/.1,2/.1,8/.2,3/.2,7/.3,4/.3,6/        | line 3: the time repeats
            t,x/0,1/16,2/33,3/50,4/66,5/                      | --column time_ms
            t,x/1700000000000,1/                              | --column time_ms
            t,x/0,1/700000,1/                                 | line 3: "t" is "700000", over the limit of 168 hours
            t,x,y/0,5,1,5,2,5/                                | line 2: the row has 6 cells and the header 3
            t,x,y/0,1/0.1,1,2/                                | line 2: the row has 2 cells
            t;x/0,5;1.234/                                    | one decimal mark
            t,tick,x/0,1.5,1/                                 | line 2: "tick" is "1.5", which is not a whole number
            t,id,x/0,,1/                                      | line 2: the row names no actor
            t,x,x/0,1,2/                                      | 2 columns named "x"
            t,sim_x,x,y/0,1,2,3/                              | no sim_y to go with render_y
            t,a,b/0,1,2/                                      | no drawn position among "t", "a", "b"
            frame,x/0,1/                                      | --fps
            t,position/0,"(1.0, 2.0, 3.0, 4.0)"/              | not a position such as
            t,id,x/0,"a,1/0.1,a,2/0.2,a,3/                    | line 2
            Application,TimeInSeconds,MsBetweenPresents/g,0,16/ | --pacing
            """)
    void namesFileLineAndCause(String rows, String message) {
        assertThatThrownBy(Sample.of(rows)::read)
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll(".csv: ", message);
    }

    @Test
    void aPictureIsNotText() throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(9, 9, BufferedImage.TYPE_INT_RGB), "png", png);
        assertThatThrownBy(() -> Sample.read(png.toByteArray(), ImportOptions.NONE))
                .hasMessageContaining("not CSV text");
    }

    @ParameterizedTest
    @ValueSource(strings = {"9", "9,", ","})
    void aLineOverTheLimitIsRefused(String piece) {
        Sample sample = Sample.of("t,x/0,1/0.1," + piece.repeat(3 * Limits.LINE_LENGTH) + "/");
        assertThatThrownBy(sample::read).isInstanceOf(UserError.class).hasMessageContainingAll("line 3", "1,048,576");
    }

    @Test
    void actorsOverTheLimitAreRefused() {
        Sample crowd = Sample.of(IntStream.rangeClosed(0, Limits.ACTORS)
                .mapToObj(id -> "0," + id + ",1/")
                .collect(Collectors.joining("", "t,id,x/", "")));
        assertThatThrownBy(crowd::read).hasMessageContaining("too many actors");
    }

    @Test
    void aMissingFileIsNamed(@TempDir Path folder) {
        assertThatThrownBy(() -> RecordingReader.preview(folder.resolve("gone.csv")))
                .hasMessageContainingAll("gone.csv", "no such file");
    }

    @Test
    void readingCanBeCancelled(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("long.csv"), Sample.export("horde --seconds 4").text());
        Progress cancelling = fraction -> Thread.currentThread().interrupt();
        assertThatThrownBy(() -> RecordingReader.read(file, ImportOptions.NONE, cancelling))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}
