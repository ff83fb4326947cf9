BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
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
INSERT INTO "devices" VALUES('formats-test-device-03',8,'{"language": "", "theme": "", "large_card": false, "sorted_dice": false, "sound": false, "vibration": false, "shake": false, "hide_totals": false, "shortcuts": true, "aliases": {}, "cards": [{"id": "qFTqCXqVQ2xeodA1xlqK3Q", "changed": "2026-12-31T11:27:28.066321+00:00", "content": "{\"joker\":{\"box\":\"yahtzee\",\"extra\":100,\"kind\":\"forced\"},\"boxes\":[{\"id\":\"ones\",\"face\":1},{\"id\":\"twos\",\"face\":2},{\"id\":\"threes\",\"face\":3},{\"id\":\"fours\",\"face\":4},{\"id\":\"fives\",\"face\":5},{\"id\":\"sixes\",\"face\":6},{\"id\":\"three_of_a_kind\",\"ways\":[{\"groups\":[3],\"sum\":\"all\"}]},{\"id\":\"four_of_a_kind\",\"ways\":[{\"groups\":[4],\"sum\":\"all\"}]},{\"id\":\"full_house\",\"ways\":[{\"groups\":[3,2],\"points\":25}]},{\"id\":\"small_straight\",\"ways\":[{\"run\":4,\"points\":30}]},{\"id\":\"large_straight\",\"ways\":[{\"run\":5,\"points\":40}]},{\"id\":\"yahtzee\",\"ways\":[{\"groups\":[5],\"points\":50}]},{\"id\":\"chance\",\"ways\":[{\"sum\":\"all\"}]}],\"based_on\":\"official\",\"name\":\"Smiths\",\"bonus\":{\"at\":63,\"points\":40}}"}], "card_versions": [{"id": "zTdMFFUb-MP_epOzfb-AKQ", "changed": "2026-12-31T11:27:27.611010+00:00", "content": "[\"qFTqCXqVQ2xeodA1xlqK3Q\", \"house-ab5c888609c9fdd4\", \"Smith family\"]"}], "seasons": [{"id": "ohfFBrpWoDCHB0bvQA6eMw", "changed": "2026-12-31T11:27:28.754920+00:00", "content": "{\"name\": \"All points\", \"counts\": \"total\", \"points\": [3, 2, 1]}"}], "imports": [{"id": "8-FBl5fSvQUXXWPODbTMcw", "changed": "2026-12-31T11:27:28.617145+00:00", "content": "{\"name\":\"games.json\",\"date\":\"2026-12-31T11:27:28.616467+00:00\",\"games\":\"T6Pgyxe_\"}"}], "changed": "2026-12-31T11:27:28.754981+00:00"}');
CREATE TABLE entries (
	device TEXT NOT NULL, 
	game TEXT NOT NULL, 
	revision BIGINT NOT NULL, 
	date DOUBLE NOT NULL, 
	playing BOOLEAN NOT NULL, 
	seat INTEGER, 
	removed BOOLEAN NOT NULL, lost_seat INTEGER, 
	PRIMARY KEY (device, game), 
	CONSTRAINT entries_game FOREIGN KEY(game) REFERENCES games (id)
);
INSERT INTO "entries" VALUES('formats-test-device-03','20aJIIeO0iT1eaMfOcou5w',2,1577903400.0,0,NULL,0,NULL);
INSERT INTO "entries" VALUES('formats-test-device-03','bWjjZHRXwqSDySHWINQGqg',4,1577989800.0,1,NULL,0,NULL);
INSERT INTO "entries" VALUES('formats-test-device-03','04JwbjXayneIU-LSQwOfSQ',5,1578076200.0,0,NULL,0,NULL);
INSERT INTO "entries" VALUES('formats-test-device-03','T6Pgyxe_3nSithoJGPlCfQ',7,1552564800.0,0,NULL,0,NULL);
CREATE TABLE games (
	id TEXT NOT NULL, 
	watch TEXT NOT NULL, 
	start TEXT, 
	version INTEGER NOT NULL, 
	last TEXT, 
	result TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('20aJIIeO0iT1eaMfOcou5w','0JjTPG9adDRUai9N55NCzA','{"format":1,"id":"20aJIIeO0iT1eaMfOcou5w","date":"2020-01-01T19:30:00+01:00","rules":{"bonus":{"at":63,"points":40},"joker":{"box":"yahtzee","extra":100,"kind":"forced"},"boxes":[{"id":"ones","face":1},{"id":"twos","face":2},{"id":"threes","face":3},{"id":"fours","face":4},{"id":"fives","face":5},{"id":"sixes","face":6},{"id":"three_of_a_kind","ways":[{"groups":[3],"sum":"all"}]},{"id":"four_of_a_kind","ways":[{"groups":[4],"sum":"all"}]},{"id":"full_house","ways":[{"groups":[3,2],"points":25}]},{"id":"small_straight","ways":[{"run":4,"points":30}]},{"id":"large_straight","ways":[{"run":5,"points":40}]},{"id":"yahtzee","ways":[{"groups":[5],"points":50}]},{"id":"chance","ways":[{"sum":"all"}]}],"based_on":"official","name":"Smith family"},"players":[{"name":"Ada"},{"name":"Ben"}],"first":0,"virtual_dice":false}',26,'lC37Q3BScrwTEO_xEFeUdw','["20aJIIeO0iT1eaMfOcou5w","2020-01-01T19:30:00+01:00","house-ab5c888609c9fdd4","finished",13,[["Ada",20,true,false,0,0,null,"0 0 0 0 0 0 0 0 0 0 0 0 20"],["Ben",10,false,false,0,0,null,"0 0 0 0 0 0 0 0 0 0 0 0 10"]],{"house":"Smith family","bonuses":1}]');
INSERT INTO "games" VALUES('bWjjZHRXwqSDySHWINQGqg','eKwfAqyV4KiKBuE0Pt7SXA','{"format":1,"id":"bWjjZHRXwqSDySHWINQGqg","date":"2020-01-02T19:30:00+01:00","rules":{"bonus":{"at":60,"points":30},"spread":{"high":"maximum","low":"minimum","times":"ones"},"columns":[{"id":"down","order":"down"},{"id":"up","order":"up"},{"id":"free"},{"id":"announced","takes":"announced"}],"boxes":[{"id":"ones","face":1},{"id":"twos","face":2},{"id":"threes","face":3},{"id":"fours","face":4},{"id":"fives","face":5},{"id":"sixes","face":6},{"id":"maximum","ways":[{"sum":"all"}]},{"id":"minimum","ways":[{"sum":"all"}],"low":true},{"id":"three_of_a_kind","ways":[{"groups":[3],"sum":"matched","points":10}]},{"id":"straight","ways":[{"run":5,"points":46}],"by_roll":[20,10]},{"id":"full_house","ways":[{"groups":[3,2],"sum":"matched","points":30}]},{"id":"four_of_a_kind","ways":[{"groups":[4],"sum":"matched","points":40}]},{"id":"yahtzee","ways":[{"groups":[5],"sum":"matched","points":50}]}],"based_on":"yamb","name":"Kod bake"},"players":[{"name":"Ada"},{"name":"Bledar"}],"first":0,"virtual_dice":false}',8,'Twjr7ISPLW7_ATPYWkzyzw','["bWjjZHRXwqSDySHWINQGqg","2020-01-02T19:30:00+01:00","house-38da159f70dd68d2","playing",2,[["Ada",56],["Bledar",500]],{"house":"Kod bake","bonuses":4,"looks":[["Ada",["violet","🦊"]]]}]');
INSERT INTO "games" VALUES('04JwbjXayneIU-LSQwOfSQ','QeNfZYmFsO2_Fec9psG9eA','{"format":1,"id":"04JwbjXayneIU-LSQwOfSQ","date":"2020-01-03T19:30:00+01:00","rules":"classic","players":[{"name":"Ada"},{"name":"Ben","colour":"teal","face":"🐙"}],"first":0,"virtual_dice":false}',28,'RGvmidVAxVSaUgELCAKoTA','["04JwbjXayneIU-LSQwOfSQ","2020-01-03T19:30:00+01:00","classic","finished",14,[["Ada",25,true,false,0,0,null,"0 0 0 0 0 0 0 0 0 0 0 0 0 25"],["Ben",9,false,false,0,0,null,"0 0 0 0 0 0 0 0 0 0 0 0 0 9"]],{"looks":[["Ben",["teal","🐙"]]]}]');
INSERT INTO "games" VALUES('T6Pgyxe_3nSithoJGPlCfQ','4A_fq_fFGIUJcS_ZgcTZlA','{"format":1,"id":"T6Pgyxe_3nSithoJGPlCfQ","date":"2019-03-14T12:00:00+00:00","rules":"classic","players":[{"name":"Ada"},{"name":"Ben"}],"first":0,"virtual_dice":false}',2,'rLzMlgHWJ8no0AmBVRcdgQ','["T6Pgyxe_3nSithoJGPlCfQ","2019-03-14T12:00:00+00:00","classic","finished",14,[["Ada",241,true,false,0,0,null,""],["Ben",176,false,false,0,0,null,""]]]');
CREATE TABLE moves (
	game TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	PRIMARY KEY (game, number), 
	CONSTRAINT moves_game FOREIGN KEY(game) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',0,'{"type":"score","player":0,"box":"chance","points":25,"id":"G47v5fV1_VaIlbqr9TeoLA","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',1,'{"type":"score","player":1,"box":"chance","points":9,"id":"cvFNDEvT5kyxafCc8Yl8yg","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',2,'{"type":"score","player":0,"column":"main","box":"ones","points":0,"id":"XSSCsPAa0fjmb4Q8hGg5Sw","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',3,'{"type":"score","player":0,"column":"main","box":"twos","points":0,"id":"xLHUV5CEUv_ekIMaBGIoog","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',4,'{"type":"score","player":0,"column":"main","box":"threes","points":0,"id":"-OJ9Mf-9LxMMGY4TlxxTKg","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',5,'{"type":"score","player":0,"column":"main","box":"fours","points":0,"id":"l0ADUjkirDKvOfD166gppA","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',6,'{"type":"score","player":0,"column":"main","box":"fives","points":0,"id":"1EZy8Oe-3O7Ffyah0wSOpw","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',7,'{"type":"score","player":0,"column":"main","box":"sixes","points":0,"id":"7PnfW0EdTIc8HkFGroM-gg","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',8,'{"type":"score","player":0,"column":"main","box":"small_straight","points":0,"id":"ViAYxN4oMQsZLWIvuw0wgQ","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',9,'{"type":"score","player":0,"column":"main","box":"large_straight","points":0,"id":"2HDZrKMa8YcNS6oxD_5GYQ","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',10,'{"type":"score","player":0,"column":"main","box":"three_of_a_kind","points":0,"id":"5tFpH7uhL5UC_b4hZ4rvig","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',11,'{"type":"score","player":0,"column":"main","box":"four_of_a_kind","points":0,"id":"qwXhdp6eMjqddGbvWpt8zA","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',12,'{"type":"score","player":0,"column":"main","box":"full_house","points":0,"id":"t_amZAl8iOpqezocAtAb5w","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',13,'{"type":"score","player":0,"column":"main","box":"yahtzee","points":0,"id":"PpKqqzz4G7KsFBwX43QEJQ","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',14,'{"type":"score","player":0,"column":"main","box":"second_yahtzee","points":0,"id":"O-r7pKQbvbLTDE7MWKJL2A","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',15,'{"type":"score","player":1,"column":"main","box":"ones","points":0,"id":"j1N6Ulc3vRzqZR4X3uk3Sw","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',16,'{"type":"score","player":1,"column":"main","box":"twos","points":0,"id":"jVoJMTq7wcrjTA6sV0tsoA","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',17,'{"type":"score","player":1,"column":"main","box":"threes","points":0,"id":"5_gLIv-RYGNU9dE9lUDcRg","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',18,'{"type":"score","player":1,"column":"main","box":"fours","points":0,"id":"9tmxmG1MNKbQpJCO_TkyoQ","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',19,'{"type":"score","player":1,"column":"main","box":"fives","points":0,"id":"_Z25xcpt0VlVv0ilSmb22w","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',20,'{"type":"score","player":1,"column":"main","box":"sixes","points":0,"id":"VieF2FUR8beDVA-vsqYNxQ","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',21,'{"type":"score","player":1,"column":"main","box":"small_straight","points":0,"id":"dsIC8W2iGgIw0VsT6hUm-A","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',22,'{"type":"score","player":1,"column":"main","box":"large_straight","points":0,"id":"yXUjWGrtHKX5ab-xvQFR4g","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',23,'{"type":"score","player":1,"column":"main","box":"three_of_a_kind","points":0,"id":"0yoB8Nf4DI0DDL6QU1UXJQ","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',24,'{"type":"score","player":1,"column":"main","box":"four_of_a_kind","points":0,"id":"6fr-q0caV3DFP3DR1lBePQ","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',25,'{"type":"score","player":1,"column":"main","box":"full_house","points":0,"id":"XDuZn8RGt7_XzFinvvplLw","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',26,'{"type":"score","player":1,"column":"main","box":"yahtzee","points":0,"id":"z2QXYgcTQCGQoz1os3qTTw","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('04JwbjXayneIU-LSQwOfSQ',27,'{"type":"score","player":1,"column":"main","box":"second_yahtzee","points":0,"id":"RGvmidVAxVSaUgELCAKoTA","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',0,'{"type":"score","player":0,"box":"chance","points":20,"id":"GtcCq54icrog3SWALSDtbA","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',1,'{"type":"score","player":1,"box":"chance","points":10,"id":"ilF0vr5qrSGQuVeyZg1mYA","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',2,'{"type":"score","player":0,"column":"main","box":"ones","points":0,"id":"rSFZv0HG84IwrEj39KM9XQ","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',3,'{"type":"score","player":0,"column":"main","box":"twos","points":0,"id":"PVRTHOibYGXGpHvdP4KIKw","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',4,'{"type":"score","player":0,"column":"main","box":"threes","points":0,"id":"7hX3AIn8xTTDWjiVZaRbMQ","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',5,'{"type":"score","player":0,"column":"main","box":"fours","points":0,"id":"79EhOfiqrpMurgLYW_QQ2Q","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',6,'{"type":"score","player":0,"column":"main","box":"fives","points":0,"id":"vVmPvCGsb4Rv4f18lqmjpg","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',7,'{"type":"score","player":0,"column":"main","box":"sixes","points":0,"id":"rhaZ95_ZoCDgvieGcv50rw","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',8,'{"type":"score","player":0,"column":"main","box":"three_of_a_kind","points":0,"id":"vEvfpikuZiDsRXOCflfn5Q","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',9,'{"type":"score","player":0,"column":"main","box":"four_of_a_kind","points":0,"id":"T73l4a9Yoc7s_ZLrR685RA","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',10,'{"type":"score","player":0,"column":"main","box":"full_house","points":0,"id":"-r2HsymtpjLFGtFHiTWcqw","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',11,'{"type":"score","player":0,"column":"main","box":"small_straight","points":0,"id":"-QvgISnHT2SJaSSeopg9NA","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',12,'{"type":"score","player":0,"column":"main","box":"large_straight","points":0,"id":"-SDR86sBr3XQroIiwGQclg","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',13,'{"type":"score","player":0,"column":"main","box":"yahtzee","points":0,"id":"pePQsj-25JJL3f3c0lG4oA","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',14,'{"type":"score","player":1,"column":"main","box":"ones","points":0,"id":"KMe1Du1V_EhFnxkCLxjxyw","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',15,'{"type":"score","player":1,"column":"main","box":"twos","points":0,"id":"0_LPcFF8wHQJKm28slOx3g","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',16,'{"type":"score","player":1,"column":"main","box":"threes","points":0,"id":"WoUUobYItf4SM4PNBhn80w","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',17,'{"type":"score","player":1,"column":"main","box":"fours","points":0,"id":"rqBwbS_uYokzQtP5_EStQg","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',18,'{"type":"score","player":1,"column":"main","box":"fives","points":0,"id":"rN7WAOWzaCbFTLLB7XNDTw","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',19,'{"type":"score","player":1,"column":"main","box":"sixes","points":0,"id":"CFCYVSwLSHVwEAAeb-MdUA","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',20,'{"type":"score","player":1,"column":"main","box":"three_of_a_kind","points":0,"id":"w80nfqtd4HzSEtq_1A7S7g","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',21,'{"type":"score","player":1,"column":"main","box":"four_of_a_kind","points":0,"id":"jQPRUvl0KaknNYDdYSftcA","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',22,'{"type":"score","player":1,"column":"main","box":"full_house","points":0,"id":"VsY4CrLGR12RwfUHKbAeiQ","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',23,'{"type":"score","player":1,"column":"main","box":"small_straight","points":0,"id":"VH5OYMh3c0of-0LYu7Xx-A","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',24,'{"type":"score","player":1,"column":"main","box":"large_straight","points":0,"id":"rSiQGvpE9z1lUz5U-xA6GA","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('20aJIIeO0iT1eaMfOcou5w',25,'{"type":"score","player":1,"column":"main","box":"yahtzee","points":0,"id":"lC37Q3BScrwTEO_xEFeUdw","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('T6Pgyxe_3nSithoJGPlCfQ',0,'{"type":"total","player":0,"points":241,"id":"yS2O7CQFZVMQFDPswsS-5Q","time":"2019-03-14T12:00:00+00:00"}');
INSERT INTO "moves" VALUES('T6Pgyxe_3nSithoJGPlCfQ',1,'{"type":"total","player":1,"points":176,"id":"rLzMlgHWJ8no0AmBVRcdgQ","time":"2019-03-14T12:00:00+00:00"}');
INSERT INTO "moves" VALUES('bWjjZHRXwqSDySHWINQGqg',0,'{"type":"dress","player":0,"colour":"violet","face":"🦊","id":"OjqPjrsMvganexGNARpYeg","time":"2020-01-01T20:00:00+01:00"}');
INSERT INTO "moves" VALUES('bWjjZHRXwqSDySHWINQGqg',1,'{"type":"score","player":0,"column":"free","box":"straight","dice":[1,2,3,4,5],"rolls":2,"id":"yltF7k1QnISjjtU9BHup_A","time":"2020-01-01T20:00:00+01:00"}');
INSERT INTO "moves" VALUES('bWjjZHRXwqSDySHWINQGqg',2,'{"type":"adjust","player":1,"points":10,"note":"Prize","id":"prize","time":"2020-01-01T20:00:00+01:00"}');
INSERT INTO "moves" VALUES('bWjjZHRXwqSDySHWINQGqg',3,'{"type":"adjust","player":1,"points":-4,"note":"Prize","amends":"prize","id":"VkvCqS21Qa2zoY9utLAT4A","time":"2020-01-01T20:00:00+01:00"}');
INSERT INTO "moves" VALUES('bWjjZHRXwqSDySHWINQGqg',4,'{"type":"roll","player":1,"dice":[1,1,2,3,4],"held":[],"id":"nCOuWAWgmWtplTQgp_fzzw","time":"2020-01-01T20:00:00+01:00"}');
INSERT INTO "moves" VALUES('bWjjZHRXwqSDySHWINQGqg',5,'{"type":"clear","player":1,"id":"037mUmGRRlh5nZgN_M4eJw","time":"2020-01-01T20:00:00+01:00"}');
INSERT INTO "moves" VALUES('bWjjZHRXwqSDySHWINQGqg',6,'{"type":"score","player":1,"column":"free","box":"ones","points":3,"id":"oLf03yFVrK4PeziV-jURMg","time":"2020-01-01T20:00:00+01:00"}');
INSERT INTO "moves" VALUES('bWjjZHRXwqSDySHWINQGqg',7,'{"type":"total","player":1,"points":500,"aside":true,"id":"Twjr7ISPLW7_ATPYWkzyzw","time":"2020-01-01T20:00:00+01:00"}');
CREATE UNIQUE INDEX games_by_watch ON games (watch);
CREATE INDEX entries_by_game ON entries (game);
CREATE INDEX entries_by_revision ON entries (device, revision);
CREATE INDEX entries_by_date ON entries (device, removed, date, game);
CREATE INDEX entries_in_play ON entries (device, removed, playing, date, game);
CREATE INDEX codes_by_target ON codes (target);
CREATE INDEX codes_by_expiry ON codes (expires);
COMMIT;
