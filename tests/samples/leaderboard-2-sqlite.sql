-- Schema version 2. Every later release must open this as it is.
BEGIN TRANSACTION;
CREATE TABLE blocked (
	holder TEXT NOT NULL, 
	skeleton TEXT NOT NULL, 
	PRIMARY KEY (holder)
);
INSERT INTO "blocked" VALUES('troll','troll');
CREATE TABLE entries (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	holder TEXT NOT NULL, 
	name TEXT NOT NULL, 
	sparks INTEGER NOT NULL, 
	temper TEXT NOT NULL, 
	seed BIGINT NOT NULL, 
	daily DATE, 
	posted DATETIME NOT NULL, 
	record TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	skeleton TEXT NOT NULL
);
INSERT INTO "entries" VALUES(1,'оля','Оля',132,'dusk',1002,NULL,'2027-02-03 12:00:15.000000','{"format": 1, "seed": 1002, "moth": "dusk/1", "moves": ["end", "play pell", "end", "play choir", "end", "play tilda", "end", "play bramble", "strike 1 2", "end", "play alba", "end", "play verdi", "strike 1 2", "end", "play alba", "play tilda", "end", "play hoot", "strike 2 2", "strike 1 2", "play alba", "end", "strike 1 2", "play bramble", "end", "play tilda", "strike 1 1", "play pell", "strike 1", "end", "play pell", "end", "strike 3 1", "play pell", "strike 1", "strike 2", "end", "end", "strike 1"]}','62a28736ea39bc4c424037496bc64f2f','oля');
INSERT INTO "entries" VALUES(2,'troll','Troll',0,'dusk',1,NULL,'2027-02-03 12:00:15.000000','{"format": 1, "seed": 1, "moth": "dusk/1", "moves": ["end", "play choir", "end", "end", "strike 1", "play tilda", "end", "end", "strike 2", "strike 1", "play hoot", "end", "end", "strike 3", "strike 2"]}','055c069a5d54f98fc6a4f455a6082abf','troll');
INSERT INTO "entries" VALUES(3,'ليلى','ليلى',172,'dusk',2364546615,'2027-02-03','2027-02-03 12:00:15.000000','{"format": 1, "seed": 2364546615, "moth": "dusk/1", "moves": ["end", "play choir", "end", "play choir", "end", "strike 1 1", "play choir", "end", "play bramble", "end", "play tilda", "end", "play hoot", "play choir", "strike 1 1", "end", "strike 1 2", "play hoot", "play pell", "end", "play tilda", "strike 1 1", "play pell", "strike 1 1", "end", "play alba", "end", "play alba", "strike 2 1", "strike 1", "end", "play bramble", "end", "end", "play lighting", "end", "play alba", "end", "strike 1 2", "play mending 1", "play pell", "end", "play verdi", "strike 1 1", "end", "strike 1 2", "play thorn 2", "end", "play tilda", "strike 1", "end", "play alba", "end", "play pell", "strike 2 1", "strike 1", "end", "play hoot", "end", "play bramble", "strike 2 1", "strike 1", "end", "play bramble", "end", "play thorn 1", "strike 1 1", "strike 1"], "daily": "2027-02-03"}','a3f354f2c5bf2f7ad6e2b46041aac8ef','ليلى');
INSERT INTO "entries" VALUES(4,'pell','Pell',0,'dusk',2,NULL,'2027-02-03 12:00:15.000000','{"format": 1, "seed": 2, "moth": "dusk/1", "moves": ["end", "end", "end", "play tilda", "end", "end", "strike 1", "play choir", "play tilda", "end", "end", "strike 1", "strike 3", "strike 2", "end", "end", "strike 1"]}','4abcae3d2da3460b31d1092d8cb75bc8','pell');
CREATE TABLE removed (
	fingerprint TEXT NOT NULL, 
	PRIMARY KEY (fingerprint)
);
INSERT INTO "removed" VALUES('580199b1d27c0b569f70a4bb1d166e26');
INSERT INTO "removed" VALUES('cc77615b0bc347b90076d70673b63832');
CREATE TABLE schema_version (
	version INTEGER NOT NULL
);
INSERT INTO "schema_version" VALUES(2);
CREATE TABLE standings (
	board TEXT NOT NULL, 
	rung BIGINT NOT NULL, 
	holder TEXT NOT NULL, 
	name TEXT NOT NULL, 
	sparks INTEGER NOT NULL, 
	PRIMARY KEY (board, rung), 
	UNIQUE (holder, board)
)
 WITHOUT ROWID

;
INSERT INTO "standings" VALUES('daily/today/2027-02-03',356482285571,'ليلى','ليلى',172);
INSERT INTO "standings" VALUES('dusk/all/0001-01-01',528280977409,'оля','Оля',132);
INSERT INTO "standings" VALUES('dusk/all/0001-01-01',1095216660484,'pell','Pell',0);
INSERT INTO "standings" VALUES('dusk/today/2027-02-03',528280977409,'оля','Оля',132);
INSERT INTO "standings" VALUES('dusk/today/2027-02-03',1095216660484,'pell','Pell',0);
INSERT INTO "standings" VALUES('dusk/week/2027-02-01',528280977409,'оля','Оля',132);
INSERT INTO "standings" VALUES('dusk/week/2027-02-01',1095216660484,'pell','Pell',0);
CREATE TABLE tallies (
	board TEXT NOT NULL, 
	shift INTEGER NOT NULL, 
	prefix BIGINT NOT NULL, 
	total INTEGER NOT NULL, 
	PRIMARY KEY (board, shift, prefix)
)
 WITHOUT ROWID

;
INSERT INTO "tallies" VALUES('daily/today/2027-02-03',8,1392508928,1);
INSERT INTO "tallies" VALUES('daily/today/2027-02-03',16,5439488,1);
INSERT INTO "tallies" VALUES('daily/today/2027-02-03',24,21248,1);
INSERT INTO "tallies" VALUES('daily/today/2027-02-03',32,83,1);
INSERT INTO "tallies" VALUES('dusk/all/0001-01-01',8,2063597568,1);
INSERT INTO "tallies" VALUES('dusk/all/0001-01-01',8,4278190080,1);
INSERT INTO "tallies" VALUES('dusk/all/0001-01-01',16,8060928,1);
INSERT INTO "tallies" VALUES('dusk/all/0001-01-01',16,16711680,1);
INSERT INTO "tallies" VALUES('dusk/all/0001-01-01',24,31488,1);
INSERT INTO "tallies" VALUES('dusk/all/0001-01-01',24,65280,1);
INSERT INTO "tallies" VALUES('dusk/all/0001-01-01',32,123,1);
INSERT INTO "tallies" VALUES('dusk/all/0001-01-01',32,255,1);
INSERT INTO "tallies" VALUES('dusk/today/2027-02-03',8,2063597568,1);
INSERT INTO "tallies" VALUES('dusk/today/2027-02-03',8,4278190080,1);
INSERT INTO "tallies" VALUES('dusk/today/2027-02-03',16,8060928,1);
INSERT INTO "tallies" VALUES('dusk/today/2027-02-03',16,16711680,1);
INSERT INTO "tallies" VALUES('dusk/today/2027-02-03',24,31488,1);
INSERT INTO "tallies" VALUES('dusk/today/2027-02-03',24,65280,1);
INSERT INTO "tallies" VALUES('dusk/today/2027-02-03',32,123,1);
INSERT INTO "tallies" VALUES('dusk/today/2027-02-03',32,255,1);
INSERT INTO "tallies" VALUES('dusk/week/2027-02-01',8,2063597568,1);
INSERT INTO "tallies" VALUES('dusk/week/2027-02-01',8,4278190080,1);
INSERT INTO "tallies" VALUES('dusk/week/2027-02-01',16,8060928,1);
INSERT INTO "tallies" VALUES('dusk/week/2027-02-01',16,16711680,1);
INSERT INTO "tallies" VALUES('dusk/week/2027-02-01',24,31488,1);
INSERT INTO "tallies" VALUES('dusk/week/2027-02-01',24,65280,1);
INSERT INTO "tallies" VALUES('dusk/week/2027-02-01',32,123,1);
INSERT INTO "tallies" VALUES('dusk/week/2027-02-01',32,255,1);
CREATE INDEX entries_by_holder ON entries (holder, seed);
CREATE INDEX entries_by_skeleton ON entries (skeleton);
CREATE INDEX entries_by_fingerprint ON entries (fingerprint);
CREATE INDEX blocked_by_skeleton ON blocked (skeleton);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('entries',5);
COMMIT;
