package app.fivefold.shipped;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/**
 * One of the games of tests/scripted, which the Rust, Kotlin and Swift tests play too.
 *
 * @param game the title on its card
 * @param moves for each turn, a number that counts through what the board offers
 * @param saveName the name of the file that the game is saved in
 * @param lastSave what that file holds at the end
 */
record Script(String game, List<Integer> moves, String saveName, String lastSave) {
    static List<Script> readAll() throws IOException, JSONException {
        var folder = Path.of(System.getProperty("fivefold.scripts"));
        var entries = new JSONArray(Files.readString(folder.resolve("scripts.json")));
        var scripts = new ArrayList<Script>();
        for (int index = 0; index < entries.length(); index++) {
            var entry = entries.getJSONObject(index);
            var saveName = entry.getString("save");
            var lastSave = Files.readString(folder.resolve(saveName));
            scripts.add(new Script(entry.getString("game"), integers(entry.getJSONArray("moves")), saveName, lastSave));
        }
        return scripts;
    }

    /** The save before any move. It holds the deal and its seed, so the app needs no seed of its own. */
    String firstSave() throws JSONException {
        var save = new JSONObject(lastSave);
        var history = save.getJSONObject("data").getJSONObject("history");
        history.put("moves", new JSONArray());
        history.put("played", 0);
        return save.toString();
    }

    /** Whether the first tap only aims, and a second plays. */
    boolean needsTwoTaps() throws JSONException {
        var options = new JSONObject(lastSave).getJSONObject("data").getJSONObject("deal").getJSONObject("options");
        return options.optBoolean("preview") || options.optBoolean("confirm");
    }

    private static List<Integer> integers(JSONArray array) throws JSONException {
        var integers = new ArrayList<Integer>();
        for (int index = 0; index < array.length(); index++) {
            integers.add(array.getInt(index));
        }
        return integers;
    }
}
