package lerpscope;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.stream.Stream;
import lerpscope.cli.Cli;

/** One call of the command line, and what came of it. */
public record Call(int status, String out, String err) {
    public static Call of(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Cli.execute(
                Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new),
                file -> out.write("window " + file.orElse("")),
                new PrintWriter(out),
                new PrintWriter(err));
        return new Call(status, out.toString(), err.toString());
    }

    /** Splits a command at its spaces, and adds further arguments, such as paths, whole. */
    public static Call line(String command, Object... more) {
        return of(Stream.concat(Arrays.stream(command.split(" ", -1)), Arrays.stream(more))
                .toArray());
    }

    public JsonNode json() throws IOException {
        return new ObjectMapper().readTree(out);
    }
}
