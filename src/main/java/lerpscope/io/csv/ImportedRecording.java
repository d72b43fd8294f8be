package lerpscope.io.csv;

import java.util.List;
import java.util.Set;
import lerpscope.io.csv.columns.Column;
import lerpscope.recording.Recording;

/**
 * A recording as read from a file.
 *
 * @param notices what was assumed or left out, and which further columns would allow more
 * @param columns those that the file has
 */
public record ImportedRecording(Recording recording, List<String> notices, Set<Column> columns) {}
