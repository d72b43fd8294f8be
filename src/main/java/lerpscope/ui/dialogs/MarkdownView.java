package lerpscope.ui.dialogs;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import lerpscope.ui.widgets.Widgets;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableHead;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.parser.Parser;

/** A report's Markdown, as a tracker would show it. It loads no picture, and follows no link. */
final class MarkdownView extends VBox {
    private static final double PICTURE_WIDTH = 550;
    private static final int RIGID_COLUMNS = 2;
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();

    MarkdownView() {
        getStyleClass().add("markdown");
    }

    /** The report's charts stand where the text has them. Its animation plays beside the text, and is left out here. */
    void show(String markdown, Image charts) {
        ImageView picture = Widgets.named("report-picture", new ImageView(charts));
        picture.setPreserveRatio(true);
        picture.setFitWidth(PICTURE_WIDTH);
        picture.setAccessibleText("The charts that go into the report");
        getChildren().clear();
        for (Node block : children(PARSER.parse(markdown))) {
            if (!(block.getFirstChild() instanceof org.commonmark.node.Image)) {
                getChildren().add(block(block));
            } else if (!getChildren().contains(picture)) {
                getChildren().add(picture);
            }
        }
    }

    private static List<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }

    private static List<Region> blocks(Node parent) {
        return children(parent).stream().map(MarkdownView::block).toList();
    }

    private static Region block(Node block) {
        if (block instanceof Heading heading) {
            return Widgets.styled(flow(heading, "strong"), "heading-" + heading.getLevel());
        }
        if (block instanceof FencedCodeBlock code) {
            return Widgets.growing(
                    Widgets.paragraph(code.getLiteral().stripTrailing().replace("\t", "    "), "code"));
        }
        if (block instanceof ListBlock) {
            return list(block);
        }
        return block instanceof TableBlock ? table(block) : flow(block);
    }

    private static Region list(Node list) {
        VBox items = new VBox(2);
        for (Node item : children(list)) {
            String marker = list instanceof OrderedList numbered
                    ? (numbered.getMarkerStartNumber() + items.getChildren().size()) + "."
                    : "•";
            VBox body = Widgets.growing(new VBox(2));
            body.getChildren().setAll(blocks(item));
            items.getChildren().add(new HBox(6, Widgets.rigid(Widgets.label(marker, "muted")), body));
        }
        return items;
    }

    private static Region table(Node table) {
        GridPane grid = new GridPane();
        for (Node part : children(table)) {
            for (Node row : children(part)) {
                grid.addRow(
                        grid.getRowCount(),
                        children(row).stream()
                                .map(cell -> Widgets.styled(
                                        part instanceof TableHead ? flow(cell, "strong") : flow(cell),
                                        "table-cell-text"))
                                .toArray(Region[]::new));
            }
        }
        // A measure's name and its limit are short. Only the columns of values wrap.
        for (int column = 0; column < RIGID_COLUMNS; column++) {
            ColumnConstraints rigid = new ColumnConstraints();
            rigid.setMinWidth(Region.USE_PREF_SIZE);
            grid.getColumnConstraints().add(rigid);
        }
        return grid;
    }

    private static TextFlow flow(Node block, String... styles) {
        return new TextFlow(
                words(block).map(text -> Widgets.styled(text, styles)).toArray(Text[]::new));
    }

    private static Stream<Text> words(Node node) {
        if (node instanceof org.commonmark.node.Text text) {
            return run(text.getLiteral());
        }
        if (node instanceof Code code) {
            return run(code.getLiteral()).map(text -> Widgets.styled(text, "literal"));
        }
        if (node instanceof HardLineBreak || node instanceof SoftLineBreak) {
            return run(node instanceof HardLineBreak ? "\n" : " ");
        }
        Stream<Text> inside = children(node).stream().flatMap(MarkdownView::words);
        if (node instanceof StrongEmphasis || node instanceof Emphasis) {
            return inside.map(text -> Widgets.styled(text, node instanceof Emphasis ? "emphasis" : "strong"));
        }
        return inside;
    }

    private static Stream<Text> run(String words) {
        return Stream.of(Widgets.styled(new Text(words), "words"));
    }
}
