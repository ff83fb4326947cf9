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
INSERT INTO "devices" VALUES('formats-test-device-02',5,'{"language": "", "theme": "dark", "large_card": false, "sorted_dice": false, "sound": false, "vibration": false, "shake": false, "hide_totals": false, "shortcuts": true, "aliases": {}, "cards": [{"id": "nxUCumq8S2hwS-2yWdDmcg", "changed": "2026-12-25T16:31:30.455531+00:00", "content": "{\"bonus\":{\"at\":63,\"points\":35},\"joker\":{\"box\":\"yahtzee\",\"extra\":100,\"kind\":\"forced\"},\"boxes\":[{\"id\":\"ones\",\"face\":1},{\"id\":\"twos\",\"face\":2},{\"id\":\"threes\",\"face\":3},{\"id\":\"fours\",\"face\":4},{\"id\":\"fives\",\"face\":5},{\"id\":\"sixes\",\"face\":6},{\"id\":\"three_of_a_kind\",\"ways\":[{\"groups\":[3],\"sum\":\"all\"}]},{\"id\":\"four_of_a_kind\",\"ways\":[{\"groups\":[4],\"sum\":\"all\"}]},{\"id\":\"full_house\",\"ways\":[{\"groups\":[3,2],\"points\":30},{\"groups\":[5],\"points\":30}]},{\"id\":\"small_straight\",\"ways\":[{\"run\":4,\"points\":30}]},{\"id\":\"large_straight\",\"ways\":[{\"run\":5,\"points\":40}]},{\"id\":\"yahtzee\",\"ways\":[{\"groups\":[5],\"points\":50}]},{\"id\":\"chance\",\"ways\":[{\"sum\":\"all\"}]},{\"id\":\"evens\",\"name\":\"All even\",\"typed\":true}],\"based_on\":\"official\",\"name\":\"Grandma’s Yahtzee\"}"}], "seasons": [{"id": "JToLIj9U69XOjElAsQggLg", "changed": "2026-12-25T16:31:30.526137+00:00", "content": "{\"name\": \"Summer\", \"counts\": \"places\", \"points\": [3, 2, 1], \"first\": \"2020-01-01\", \"last\": \"2020-12-31\"}"}], "changed": "2026-12-25T16:31:30.727621+00:00"}');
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
INSERT INTO "entries" VALUES('formats-test-device-02','2wHAoofiUSmGQ5a8Z2GhFQ',1,1577903400.0,0,NULL,0,NULL);
INSERT INTO "entries" VALUES('formats-test-device-02','f5bhfT83TIpiLF_G0_HeSQ',2,1577989800.0,0,NULL,0,NULL);
INSERT INTO "entries" VALUES('formats-test-device-02','ZClKei0ilo7EuwWuqZluEw',3,1578076200.0,1,NULL,0,NULL);
INSERT INTO "entries" VALUES('formats-test-device-02','X5DwdJSikZ0w60-N9yzjAQ',4,1578162600.0,0,NULL,0,NULL);
INSERT INTO "entries" VALUES('formats-test-device-02','bIkExuFGIpzj2JhtADjpbg',5,1.7982162903474729061e+09,1,NULL,0,NULL);
CREATE TABLE games (
	id TEXT NOT NULL, 
	watch TEXT NOT NULL, 
	start TEXT, 
	version INTEGER NOT NULL, 
	last TEXT, 
	result TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ','pJJsH4Z2r1DVtRgqXbMIPQ','{"format":1,"id":"2wHAoofiUSmGQ5a8Z2GhFQ","date":"2020-01-01T19:30:00+01:00","rules":{"bonus":{"at":63,"points":35},"joker":{"box":"yahtzee","extra":100,"kind":"forced"},"boxes":[{"id":"ones","face":1},{"id":"twos","face":2},{"id":"threes","face":3},{"id":"fours","face":4},{"id":"fives","face":5},{"id":"sixes","face":6},{"id":"three_of_a_kind","ways":[{"groups":[3],"sum":"all"}]},{"id":"four_of_a_kind","ways":[{"groups":[4],"sum":"all"}]},{"id":"full_house","ways":[{"groups":[3,2],"points":30},{"groups":[5],"points":30}]},{"id":"small_straight","ways":[{"run":4,"points":30}]},{"id":"large_straight","ways":[{"run":5,"points":40}]},{"id":"yahtzee","ways":[{"groups":[5],"points":50}]},{"id":"chance","ways":[{"sum":"all"}]},{"id":"evens","name":"All even","typed":true}],"based_on":"official","name":"Grandma’s Yahtzee"},"players":[{"name":"Ada"},{"name":"Bledar"}],"first":0,"virtual_dice":false}',30,'kxMbdehdtxpGf0ViGYpUBQ','["2wHAoofiUSmGQ5a8Z2GhFQ","2020-01-01T19:30:00+01:00","house-d423880f102b2671","finished",14,[["Ada",43,true,false,0,0,null,"0 0 0 0 0 0 0 0 30 0 0 0 0 18"],["Bledar",33,false,false,0,0,null,"0 0 0 0 0 0 0 0 0 0 0 0 33 0"]],{"house":"Grandma’s Yahtzee","bonuses":1,"note":"At the lake"}]');
INSERT INTO "games" VALUES('f5bhfT83TIpiLF_G0_HeSQ','WNlKvy4xgKfYN7oyBt1oiw','{"format":1,"id":"f5bhfT83TIpiLF_G0_HeSQ","date":"2020-01-02T19:30:00+01:00","rules":"kniffel","players":[{"name":"Ada"},{"name":"Bledar"}],"first":0,"virtual_dice":false}',2,'nZWoum4RFb0HpQKRYVVZKA','["f5bhfT83TIpiLF_G0_HeSQ","2020-01-02T19:30:00+01:00","kniffel","finished",13,[["Ada",241,true,false,0,0,null,""],["Bledar",176,false,false,0,0,null,""]]]');
INSERT INTO "games" VALUES('ZClKei0ilo7EuwWuqZluEw','u_A-Aj_lyGD2NDbHl4MWWQ','{"format":1,"id":"ZClKei0ilo7EuwWuqZluEw","date":"2020-01-03T19:30:00+01:00","rules":"maxi_yatzy","players":[{"name":"Ada"}],"first":0,"virtual_dice":false}',1,'UlvrPS-nMMS-4uhD0u0WVQ','["ZClKei0ilo7EuwWuqZluEw","2020-01-03T19:30:00+01:00","maxi_yatzy","playing",2,[["Ada",22]]]');
INSERT INTO "games" VALUES('X5DwdJSikZ0w60-N9yzjAQ','fmJA2x7i4ADnbXVOOZdWrQ','{"format":1,"id":"X5DwdJSikZ0w60-N9yzjAQ","date":"2020-01-04T19:30:00+01:00","rules":"generala","players":[{"name":"Ada"},{"name":"Bledar"}],"first":0,"virtual_dice":false}',23,'gIoBJBMH2T0ztcugvmvBKA','["X5DwdJSikZ0w60-N9yzjAQ","2020-01-04T19:30:00+01:00","generala","finished",11,[["Ada",0,false,false,0,0,null,"0 0 0 0 0 0 0 0 0 0 0"],["Bledar",25,true,false,0,0,null,"0 0 0 0 0 0 25 0 0 0 0"]],{"evening":"jIQwu8wJmSGn2O3VffxLHw","number":1,"planned":3}]');
INSERT INTO "games" VALUES('bIkExuFGIpzj2JhtADjpbg','kukEinJ60J3-VCAtqlfkXg','{"format":1,"id":"bIkExuFGIpzj2JhtADjpbg","date":"2026-12-25T16:31:30.347473+00:00","rules":"generala","players":[{"name":"Ada"},{"name":"Bledar"}],"first":1,"virtual_dice":false,"evening":{"earlier":["X5DwdJSikZ0w60-N9yzjAQ"],"games":3,"counts":"wins"}}',0,NULL,'["bIkExuFGIpzj2JhtADjpbg","2026-12-25T16:31:30.347473+00:00","generala","playing",1,[["Bledar",0],["Ada",0]],{"evening":"jIQwu8wJmSGn2O3VffxLHw","number":2,"planned":3}]');
CREATE TABLE moves (
	game TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	PRIMARY KEY (game, number), 
	CONSTRAINT moves_game FOREIGN KEY(game) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',0,'{"type":"score","player":0,"box":"evens","points":18,"id":"yKdaAYxHe_7s-YtsCb9wGg","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',1,'{"type":"score","player":0,"box":"full_house","points":30,"id":"bbDN0ws_7GBP3tRLBOIcFg","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',2,'{"type":"score","player":1,"box":"chance","points":30,"adjust":3,"id":"GsyzNiwZTXpl-_DM8LiZhg","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',3,'{"type":"adjust","player":0,"points":-5,"note":"Dropped a die","id":"oTFmu7Foi_lBCDQGtlx91A","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',4,'{"type":"describe","note":"At the lake","id":"p3nGAYYuCbeRu0-ux8rmjg","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',5,'{"type":"score","player":0,"column":"main","box":"ones","points":0,"id":"bwISZZjqPBE8CsZjFxW7KA","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',6,'{"type":"score","player":0,"column":"main","box":"twos","points":0,"id":"Rsvl9FfOvMv6mj13ciZYyg","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',7,'{"type":"score","player":0,"column":"main","box":"threes","points":0,"id":"m9-suInCkdiazFVcWuIipA","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',8,'{"type":"score","player":0,"column":"main","box":"fours","points":0,"id":"gsPjkceKc6aeaLswV9k2Ug","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',9,'{"type":"score","player":0,"column":"main","box":"fives","points":0,"id":"FIsCwksuCfKhovoMf8xqlQ","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',10,'{"type":"score","player":0,"column":"main","box":"sixes","points":0,"id":"lm9BH1wmQrNA-OOqJy0p9A","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',11,'{"type":"score","player":0,"column":"main","box":"three_of_a_kind","points":0,"id":"vdOPqLowanotvtEIuIE10g","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',12,'{"type":"score","player":0,"column":"main","box":"four_of_a_kind","points":0,"id":"zUWcADGW3mkC57zU6jQuhw","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',13,'{"type":"score","player":0,"column":"main","box":"small_straight","points":0,"id":"_B2NFBFzqD7tU4LiNAbC1A","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',14,'{"type":"score","player":0,"column":"main","box":"large_straight","points":0,"id":"9ALRDwTdHsvfYWUs1XTkMQ","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',15,'{"type":"score","player":0,"column":"main","box":"yahtzee","points":0,"id":"IgGfJsT-Sh0OHpanjTS7Dg","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',16,'{"type":"score","player":0,"column":"main","box":"chance","points":0,"id":"kb9_VLgB7veHhUCAcr3GnA","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',17,'{"type":"score","player":1,"column":"main","box":"ones","points":0,"id":"Nzdnkm4eclZ3JVVUO7UVuw","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',18,'{"type":"score","player":1,"column":"main","box":"twos","points":0,"id":"oIp0uIxtdmqs8DM-ZqKyMQ","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',19,'{"type":"score","player":1,"column":"main","box":"threes","points":0,"id":"uqkuV84HZv6EXr2Cvw9cVA","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',20,'{"type":"score","player":1,"column":"main","box":"fours","points":0,"id":"_uUm-7_A_ha76P8dclvMYQ","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',21,'{"type":"score","player":1,"column":"main","box":"fives","points":0,"id":"Fmn1iZ1PXhqPVPO0Cnyjjw","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',22,'{"type":"score","player":1,"column":"main","box":"sixes","points":0,"id":"9NfF2WKGeu6m5AeQTg6hcg","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',23,'{"type":"score","player":1,"column":"main","box":"three_of_a_kind","points":0,"id":"DI3eahEaGdNDfyFFarIQog","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',24,'{"type":"score","player":1,"column":"main","box":"four_of_a_kind","points":0,"id":"0cRyNYjkP1aiHRhUJ--MRw","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',25,'{"type":"score","player":1,"column":"main","box":"full_house","points":0,"id":"qrCR5aBvZjJm-0E2xoxMnw","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',26,'{"type":"score","player":1,"column":"main","box":"small_straight","points":0,"id":"ZbCd7FzSsj0uVAGULOkJWg","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',27,'{"type":"score","player":1,"column":"main","box":"large_straight","points":0,"id":"FCIRjd-vtlD8azw_goTdiQ","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',28,'{"type":"score","player":1,"column":"main","box":"yahtzee","points":0,"id":"5frZ7plmQ-pLoQ-0C6YmMg","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('2wHAoofiUSmGQ5a8Z2GhFQ',29,'{"type":"score","player":1,"column":"main","box":"evens","points":0,"id":"kxMbdehdtxpGf0ViGYpUBQ","time":"2020-01-01T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('X5DwdJSikZ0w60-N9yzjAQ',0,'{"type":"plan","games":3,"counts":"wins","id":"5-mGeZczT6VMF9ulk-0AnA","time":"2020-01-04T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('X5DwdJSikZ0w60-N9yzjAQ',1,'{"type":"score","player":1,"box":"straight","points":25,"id":"YMrZ8d1KHpMEkQ8TMjRgRw","time":"2020-01-04T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('X5DwdJSikZ0w60-N9yzjAQ',2,'{"type":"score","player":0,"column":"main","box":"ones","points":0,"id":"lC929yV5nlh8_HFlTocwZw","time":"2020-01-04T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('X5DwdJSikZ0w60-N9yzjAQ',3,'{"type":"score","player":0,"column":"main","box":"twos","points":0,"id":"EAT9syn7ot3VjTIv5Y_UeQ","time":"2020-01-04T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('X5DwdJSikZ0w60-N9yzjAQ',4,'{"type":"score","player":0,"column":"main","box":"threes","points":0,"id":"vXKnKrflp_KDdzQt3aFpPA","time":"2020-01-04T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('X5DwdJSikZ0w60-N9yzjAQ',5,'{"type":"score","player":0,"column":"main","box":"fours","points":0,"id":"DGpTk9AuFa2iR0ugLhThLg","time":"2020-01-04T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('X5DwdJSikZ0w60-N9yzjAQ',6,'{"type":"score","player":0,"column":"main","box":"fives","points":0,"id":"krqp7ZsA0FAp39ENvm7xSA","time":"2020-01-04T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('X5DwdJSikZ0w60-N9yzjAQ',7,'{"type":"score","player":0,"column":"main","box":"sixes","points":0,"id":"4ExqSh3pOicp3FGyaAZ5eg","time":"2020-01-04T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('X5DwdJSikZ0w60-N9yzjAQ',8,'{"type":"score","player":0,"column":"main","box":"straight","points":0,"id":"yeiBdFx_EMvysbzS_c3xYw","time":"2020-01-04T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('X5DwdJSikZ0w60-N9yzjAQ',9,'{"type":"score","player":0,"column":"main","box":"full_house","points":0,"id":"KCouIOAEKWQO49DbRknZAA","time":"2020-01-04T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('X5DwdJSikZ0w60-N9yzjAQ',10,'{"type":"score","player":0,"column":"main","box":"four_of_a_kind","points":0,"id":"DbLswSK-AO1xXmpQVxYepA","time":"2020-01-04T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('X5DwdJSikZ0w60-N9yzjAQ',11,'{"type":"score","player":0,"column":"main","box":"yahtzee","points":0,"id":"ycDyMatFCEGLCTZ0aSvK8A","time":"2020-01-04T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('X5DwdJSikZ0w60-N9yzjAQ',12,'{"type":"score","player":0,"column":"main","box":"second_yahtzee","points":0,"id":"Yn6O07BaQ1yZukPYEw2BGg","time":"2020-01-04T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('X5DwdJSikZ0w60-N9yzjAQ',13,'{"type":"score","player":1,"column":"main","box":"ones","points":0,"id":"ycNJuKaNgwBcFlaYnf0_rQ","time":"2020-01-04T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('X5DwdJSikZ0w60-N9yzjAQ',14,'{"type":"score","player":1,"column":"main","box":"twos","points":0,"id":"zO2v4T_EiDHoQ7eT_c9nUQ","time":"2020-01-04T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('X5DwdJSikZ0w60-N9yzjAQ',15,'{"type":"score","player":1,"column":"main","box":"threes","points":0,"id":"Zahik2cBMQf3d4WyQWfe1g","time":"2020-01-04T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('X5DwdJSikZ0w60-N9yzjAQ',16,'{"type":"score","player":1,"column":"main","box":"fours","points":0,"id":"5gxfa7OGTPjRAS0cE-BSZw","time":"2020-01-04T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('X5DwdJSikZ0w60-N9yzjAQ',17,'{"type":"score","player":1,"column":"main","box":"fives","points":0,"id":"oZKpBi9vH8uSrwvDDAlCnQ","time":"2020-01-04T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('X5DwdJSikZ0w60-N9yzjAQ',18,'{"type":"score","player":1,"column":"main","box":"sixes","points":0,"id":"J4s0YZhhFbGu_Wi2cx3eQA","time":"2020-01-04T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('X5DwdJSikZ0w60-N9yzjAQ',19,'{"type":"score","player":1,"column":"main","box":"full_house","points":0,"id":"n6N-w2anE7w3wCpZiAIkSQ","time":"2020-01-04T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('X5DwdJSikZ0w60-N9yzjAQ',20,'{"type":"score","player":1,"column":"main","box":"four_of_a_kind","points":0,"id":"uYqeo1sOA9PpssgirLr8og","time":"2020-01-04T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('X5DwdJSikZ0w60-N9yzjAQ',21,'{"type":"score","player":1,"column":"main","box":"yahtzee","points":0,"id":"lIrw2Xox5eZ79ZqyY4SUzA","time":"2020-01-04T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('X5DwdJSikZ0w60-N9yzjAQ',22,'{"type":"score","player":1,"column":"main","box":"second_yahtzee","points":0,"id":"gIoBJBMH2T0ztcugvmvBKA","time":"2020-01-04T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('ZClKei0ilo7EuwWuqZluEw',0,'{"type":"score","player":0,"box":"chance","points":22,"rolls":1,"id":"UlvrPS-nMMS-4uhD0u0WVQ","time":"2020-01-03T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('f5bhfT83TIpiLF_G0_HeSQ',0,'{"type":"total","player":0,"points":241,"id":"NK3vsbL8HmxzXHoPWJMzQQ","time":"2020-01-02T19:30:00+01:00"}');
INSERT INTO "moves" VALUES('f5bhfT83TIpiLF_G0_HeSQ',1,'{"type":"total","player":1,"points":176,"id":"nZWoum4RFb0HpQKRYVVZKA","time":"2020-01-02T19:30:00+01:00"}');
CREATE UNIQUE INDEX games_by_watch ON games (watch);
CREATE INDEX entries_by_game ON entries (game);
CREATE INDEX entries_by_revision ON entries (device, revision);
CREATE INDEX entries_by_date ON entries (device, removed, date, game);
CREATE INDEX entries_in_play ON entries (device, removed, playing, date, game);
CREATE INDEX codes_by_target ON codes (target);
CREATE INDEX codes_by_expiry ON codes (expires);
COMMIT;
