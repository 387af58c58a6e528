PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE games (
        id TEXT PRIMARY KEY,
        snapshot TEXT NOT NULL,
        room TEXT NOT NULL,
        record TEXT,
        saved_at INTEGER NOT NULL DEFAULT (unixepoch())
    ) STRICT;
INSERT INTO "games" VALUES('72e30ba5fa1c42a24836dfd010d8b475','{"version":2,"v2":{"settings":{"rules":{"size":"9x9","seating":"two","walls":10,"first":"south","variant":"quoridor"},"position":null,"time_control":{"initial":180000,"increment":0},"handicaps":[],"reconnect_grace":30000,"ply_cap":1000,"start":1798703536440,"tags":[["South","Ann"],["North","\"]"]]},"moves":["e2"],"departures":[],"takebacks":[],"until_start":0,"seats":[{"seat":"south","clock":179991,"grace_left":null},{"seat":"north","clock":179986,"grace_left":null}],"move_times":[],"thinking":0,"outcome":{"winner":"north","ending":"resignation","at":1798703536463}}}','{"seats":{"south":{"person":{"name":"Ann","token_hash":"cf3f6f791c1faabdb959263678c52e9bf08dbe9bc180cc4fdabdbcea21fd2169","has_had_socket":false}},"north":{"person":{"name":"\"]","token_hash":"e380547bb67324890f8404aa485c4b31b37c39fa226e7a1ea53e7e1356a219aa","has_had_socket":false}}},"offer":null,"rematch":"8a30a617b459f9f3fcad9c057681edbf"}','[Result "0-1"]
[Ending "resignation"]
[TimeControl "180+0"]
[South "Ann"]
[North "\"]"]
e2 0-1',1798703536);
INSERT INTO "games" VALUES('8a30a617b459f9f3fcad9c057681edbf','{"version":2,"v2":{"settings":{"rules":{"size":"9x9","seating":"two","walls":10,"first":"north","variant":"quoridor"},"position":null,"time_control":{"initial":180000,"increment":0},"handicaps":[],"reconnect_grace":30000,"ply_cap":1000,"start":1798703536492,"tags":[["South","Ann"],["North","\"]"]]},"moves":["e8","e3h"],"departures":[],"takebacks":[],"until_start":0,"seats":[{"seat":"south","clock":179988,"grace_left":null},{"seat":"north","clock":179968,"grace_left":null}],"move_times":[20,12],"thinking":12,"outcome":null}}','{"seats":{"south":{"person":{"name":"Ann","token_hash":"cf3f6f791c1faabdb959263678c52e9bf08dbe9bc180cc4fdabdbcea21fd2169","has_had_socket":false}},"north":{"person":{"name":"\"]","token_hash":"e380547bb67324890f8404aa485c4b31b37c39fa226e7a1ea53e7e1356a219aa","has_had_socket":false}}},"offer":{"kind":"takeback","plies":1,"agreed":["south"]},"rematch":null}',NULL,1798703536);
INSERT INTO "games" VALUES('c159c4865677a32208ff4373bad4edd6','{"version":2,"v2":{"settings":{"rules":{"size":"9x9","seating":"three","walls":6,"first":"south","variant":"quoridor"},"position":null,"time_control":{"initial":180000,"increment":0},"handicaps":[],"reconnect_grace":30000,"ply_cap":1000,"start":18446744073709551615,"tags":[["West","Bot (easy)"]]},"moves":[],"departures":[],"takebacks":[],"until_start":18446742275006015046,"seats":[{"seat":"south","clock":180000,"grace_left":null},{"seat":"west","clock":180000,"grace_left":null},{"seat":"north","clock":180000,"grace_left":null}],"move_times":[],"thinking":0,"outcome":null}}','{"seats":{"south":{"person":{"name":null,"token_hash":"4bac0884a686b73c2b0c84747251775f4a1018526613e1b37da9e68af546150f","has_had_socket":false}},"north":"free","west":{"bot":"easy"}},"offer":null,"rematch":null}',NULL,1798703536);
CREATE INDEX unfinished ON games (id) WHERE record IS NULL;
COMMIT;
