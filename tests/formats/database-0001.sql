BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE codes (
	code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	target TEXT NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
CREATE TABLE devices (
	id TEXT NOT NULL, 
	revision BIGINT NOT NULL, 
	profile TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "devices" VALUES('formats-test-device-01',2,'{"language": "", "theme": "dark", "large_card": false, "sorted_dice": false, "sound": false, "vibration": false, "shake": false, "hide_totals": false, "shortcuts": true, "aliases": {"mum": "Ada"}, "changed": "2026-12-25T03:03:44.031889+00:00"}');
CREATE TABLE entries (
	device TEXT NOT NULL, 
	game TEXT NOT NULL, 
	revision BIGINT NOT NULL, 
	date DOUBLE NOT NULL, 
	playing BOOLEAN NOT NULL, 
	seat INTEGER, 
	removed BOOLEAN NOT NULL, 
	PRIMARY KEY (device, game), 
	CONSTRAINT entries_game FOREIGN KEY(game) REFERENCES games (id)
);
INSERT INTO "entries" VALUES('formats-test-device-01','8hMtyUkwffbBXbFAY0eKKA',1,1577903400.0,1,NULL,0);
INSERT INTO "entries" VALUES('formats-test-device-01','t9IctGIo2xFPECA84rfC0w',2,1577989800.0,0,NULL,0);
CREATE TABLE games (
	id TEXT NOT NULL, 
	watch TEXT NOT NULL, 
	start TEXT, 
	version INTEGER NOT NULL, 
	last TEXT, 
	result TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('8hMtyUkwffbBXbFAY0eKKA','kKzF7z8bBB5HFHtYLJozYA','{"format":1,"id":"8hMtyUkwffbBXbFAY0eKKA","date":"2020-01-01T19:30:00+01:00","rules":"advanced","players":[{"name":"Ada"},{"name":"Bledar"}],"first":0,"virtual_dice":true,"coach":true}',19,'4CHF4H3YnQ6klpryfTfZPg','["8hMtyUkwffbBXbFAY0eKKA","2020-01-01T19:30:00+01:00","advanced","playing",1,[["Dritë",0],["Ada",84],["李",55]]]');
INSERT INTO "games" VALUES('t9IctGIo2xFPECA84rfC0w','HDWCAuR2s9aLyhyITRgTJg','{"format":1,"id":"t9IctGIo2xFPECA84rfC0w","date":"2020-01-02T19:30:00+01:00","rules":"official","players":[{"name":"Ada"},{"name":"Robot","computer":"good"}],"first":0,"virtual_dice":false}',26,'LjL6_CqorS9880b30Tx2Hw','["t9IctGIo2xFPECA84rfC0w","2020-01-02T19:30:00+01:00","official","finished",13,[["Ada",20,true,false,0,0,null],["Robot",18,false,false,0,0,"good"]]]');
CREATE TABLE moves (
	game TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	PRIMARY KEY (game, number), 
	CONSTRAINT moves_game FOREIGN KEY(game) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('8hMtyUkwffbBXbFAY0eKKA',0,'{"type":"roll","player":0,"dice":[2,2,2,3,6],"held":[],"id":"sdb4m6qaLpmg1LcJfhOcpQ","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('8hMtyUkwffbBXbFAY0eKKA',1,'{"type":"announce","player":0,"box":"four_of_a_kind","id":"yNd98IFieSB39bKOyU00Qw","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('8hMtyUkwffbBXbFAY0eKKA',2,'{"type":"roll","player":0,"dice":[2,2,2,2,5],"held":[0,1,2],"id":"f89mwIa4qZBEcJOwt7kHUg","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('8hMtyUkwffbBXbFAY0eKKA',3,'{"type":"score","player":0,"column":"announced","box":"four_of_a_kind","id":"sQVIIzKbqGJCY-HFA3PWCA","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('8hMtyUkwffbBXbFAY0eKKA',4,'{"type":"score","player":1,"column":"free","box":"full_house","points":51,"id":"gB5ZH33G1zOv6yvv7IbfcQ","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('8hMtyUkwffbBXbFAY0eKKA',5,'{"type":"undo","player":1,"id":"SAZfKk_6_K6Y42NY836z2g","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('8hMtyUkwffbBXbFAY0eKKA',6,'{"type":"score","player":1,"column":"free","box":"full_house","dice":[3,3,5,5,5],"id":"y0cM9VTguYBZ3iYS4kkJNw","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('8hMtyUkwffbBXbFAY0eKKA',7,'{"type":"score","player":1,"column":"down","box":"ones","points":3,"id":"DZQZXH11WaR-1Y416lGpQA","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('8hMtyUkwffbBXbFAY0eKKA',8,'{"type":"correct","player":1,"column":"down","box":"ones","points":4,"id":"9YcJw3-ZShzMvCW9l-aEZg","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('8hMtyUkwffbBXbFAY0eKKA',9,'{"type":"score","player":1,"column":"down","box":"twos","points":2,"id":"rTmM0_KYXiUhreyFgMZNNQ","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('8hMtyUkwffbBXbFAY0eKKA',10,'{"type":"erase","player":1,"column":"down","box":"twos","id":"RA6OzFdRn4YaIzzrWR7PAg","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('8hMtyUkwffbBXbFAY0eKKA',11,'{"type":"join","player":2,"name":"Dritë","id":"fYyJYkGKZVjswXvO09AFNQ","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('8hMtyUkwffbBXbFAY0eKKA',12,'{"type":"rename","player":1,"name":"李","id":"TB2ovRpCLwe_f-i6lkNyxA","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('8hMtyUkwffbBXbFAY0eKKA',13,'{"type":"reorder","order":[2,0,1],"id":"ZjRPE56tA4g316b9mfp7uw","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('8hMtyUkwffbBXbFAY0eKKA',14,'{"type":"leave","player":2,"id":"SUGPnxQD7_W2rES0jURKjQ","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('8hMtyUkwffbBXbFAY0eKKA',15,'{"type":"return","player":2,"id":"_CiEbjwFD97APP_SsI6HYA","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('8hMtyUkwffbBXbFAY0eKKA',16,'{"type":"configure","virtual_dice":true,"coach":true,"id":"Eo_-SFdCZuJB4ESCEIML3w","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('8hMtyUkwffbBXbFAY0eKKA',17,'{"type":"abandon","id":"TARh0nkZvryKDEY1Q6p_0w","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('8hMtyUkwffbBXbFAY0eKKA',18,'{"type":"resume","id":"4CHF4H3YnQ6klpryfTfZPg","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',0,'{"type":"score","player":0,"box":"chance","points":20,"id":"_FsKq1S2F9YM3rBuVRfR9w","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',1,'{"type":"score","player":1,"box":"chance","points":18,"id":"WnM8y4quUFeJS4fQtLPaxw","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',2,'{"type":"score","player":0,"column":"main","box":"ones","points":0,"id":"6UgEOsIumTEPw6aAzOZlcw","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',3,'{"type":"score","player":0,"column":"main","box":"twos","points":0,"id":"HRYgorRqa_vI0LpwREXm3w","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',4,'{"type":"score","player":0,"column":"main","box":"threes","points":0,"id":"nrIxhRyldssLz_vAP1QIRw","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',5,'{"type":"score","player":0,"column":"main","box":"fours","points":0,"id":"5fq1pO6vUzDRSkLLHDZRUg","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',6,'{"type":"score","player":0,"column":"main","box":"fives","points":0,"id":"snKOtzsmHfdOoqlWLxiIFA","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',7,'{"type":"score","player":0,"column":"main","box":"sixes","points":0,"id":"zcQsAN99dukxr5nI4_3V7w","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',8,'{"type":"score","player":0,"column":"main","box":"three_of_a_kind","points":0,"id":"zOhm6dt9B2ajNcGWmnjzfQ","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',9,'{"type":"score","player":0,"column":"main","box":"four_of_a_kind","points":0,"id":"IP_UmHXde6wkNJn4EukOnw","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',10,'{"type":"score","player":0,"column":"main","box":"full_house","points":0,"id":"9BsH3IUZxkJlHlYtpYP3Ew","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',11,'{"type":"score","player":0,"column":"main","box":"small_straight","points":0,"id":"lolSDXtdhz90mj4PEpJ_aQ","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',12,'{"type":"score","player":0,"column":"main","box":"large_straight","points":0,"id":"HJ0wO5dd47hPmGzgK_iUkQ","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',13,'{"type":"score","player":0,"column":"main","box":"yahtzee","points":0,"id":"7gAEIWYdXHBudy-XJjE7Pw","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',14,'{"type":"score","player":1,"column":"main","box":"ones","points":0,"id":"FDbxXgmaeyLIYEPMyNMowg","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',15,'{"type":"score","player":1,"column":"main","box":"twos","points":0,"id":"wL5mtrb4Gq7f1Wd-QwdTaQ","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',16,'{"type":"score","player":1,"column":"main","box":"threes","points":0,"id":"lLJ5vrCliEAkio8GtxMlnw","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',17,'{"type":"score","player":1,"column":"main","box":"fours","points":0,"id":"MqdVd_QbIloGNjK2NJk9Rg","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',18,'{"type":"score","player":1,"column":"main","box":"fives","points":0,"id":"a691H3qkScv0v3Gnjss2Wg","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',19,'{"type":"score","player":1,"column":"main","box":"sixes","points":0,"id":"niDwCuPpGTTsleSIOeWsOA","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',20,'{"type":"score","player":1,"column":"main","box":"three_of_a_kind","points":0,"id":"a9J1N32WBEiEXwA6VPljAw","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',21,'{"type":"score","player":1,"column":"main","box":"four_of_a_kind","points":0,"id":"toQAVp_BL7LPrYDe2demTA","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',22,'{"type":"score","player":1,"column":"main","box":"full_house","points":0,"id":"V9wuR2ntFaJ_RqDBIcxN8g","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',23,'{"type":"score","player":1,"column":"main","box":"small_straight","points":0,"id":"8Veo4a-8ffbek4YFpR4PkA","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',24,'{"type":"score","player":1,"column":"main","box":"large_straight","points":0,"id":"OBam6PfnsGTZXVXIW219RQ","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('t9IctGIo2xFPECA84rfC0w',25,'{"type":"score","player":1,"column":"main","box":"yahtzee","points":0,"id":"LjL6_CqorS9880b30Tx2Hw","time":"2020-01-02T19:30:00+01:00"}');
CREATE UNIQUE INDEX games_by_watch ON games (watch);
CREATE INDEX entries_by_game ON entries (game);
CREATE INDEX entries_by_revision ON entries (device, revision);
CREATE INDEX entries_by_date ON entries (device, removed, date, game);
CREATE INDEX entries_in_play ON entries (device, removed, playing, date, game);
CREATE INDEX codes_by_target ON codes (target);
CREATE INDEX codes_by_expiry ON codes (expires);
COMMIT;
