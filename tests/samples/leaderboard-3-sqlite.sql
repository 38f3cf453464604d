-- Schema version 3. Every later release must open this as it is.
BEGIN TRANSACTION;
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
	skeleton TEXT NOT NULL, 
	held BOOLEAN NOT NULL, 
	result_fingerprint TEXT NOT NULL
);
INSERT INTO "entries" VALUES(1,'оля','Оля',132,'dusk',1002,NULL,'2027-02-03 12:00:15.000000','{"format": 1, "seed": 1002, "moth": "dusk/1", "moves": ["end", "play pell", "end", "play choir", "end", "play tilda", "end", "play bramble", "strike 1 2", "end", "play alba", "end", "play verdi", "strike 1 2", "end", "play alba", "play tilda", "end", "play hoot", "strike 2 2", "strike 1 2", "play alba", "end", "strike 1 2", "play bramble", "end", "play tilda", "strike 1 1", "play pell", "strike 1", "end", "play pell", "end", "strike 3 1", "play pell", "strike 1", "strike 2", "end", "end", "strike 1"]}','62a28736ea39bc4c424037496bc64f2f','oля',1,'12d2ee504be6e4f7fc4da992d0f91f81');
INSERT INTO "entries" VALUES(2,'troll','Troll',0,'dusk',1,NULL,'2027-02-03 12:00:15.000000','{"format": 1, "seed": 1, "moth": "dusk/1", "moves": ["end", "play choir", "end", "end", "strike 1", "play tilda", "end", "end", "strike 2", "strike 1", "play hoot", "end", "end", "strike 3", "strike 2"]}','055c069a5d54f98fc6a4f455a6082abf','troll',1,'3a3e6e14dc29d668fa4eed3c53fc2bcd');
INSERT INTO "entries" VALUES(3,'ليلى','ليلى',172,'dusk',2364546615,'2027-02-03','2027-02-03 12:00:15.000000','{"format": 1, "seed": 2364546615, "moth": "dusk/1", "moves": ["end", "play choir", "end", "play choir", "end", "strike 1 1", "play choir", "end", "play bramble", "end", "play tilda", "end", "play hoot", "play choir", "strike 1 1", "end", "strike 1 2", "play hoot", "play pell", "end", "play tilda", "strike 1 1", "play pell", "strike 1 1", "end", "play alba", "end", "play alba", "strike 2 1", "strike 1", "end", "play bramble", "end", "end", "play lighting", "end", "play alba", "end", "strike 1 2", "play mending 1", "play pell", "end", "play verdi", "strike 1 1", "end", "strike 1 2", "play thorn 2", "end", "play tilda", "strike 1", "end", "play alba", "end", "play pell", "strike 2 1", "strike 1", "end", "play hoot", "end", "play bramble", "strike 2 1", "strike 1", "end", "play bramble", "end", "play thorn 1", "strike 1 1", "strike 1"], "daily": "2027-02-03"}','a3f354f2c5bf2f7ad6e2b46041aac8ef','ليلى',1,'13f2411d551a2603e18c2b546db72907');
INSERT INTO "entries" VALUES(4,'pell','Pell',0,'dusk',2,NULL,'2027-02-03 12:00:15.000000','{"format": 1, "seed": 2, "moth": "dusk/1", "moves": ["end", "end", "end", "play tilda", "end", "end", "strike 1", "play choir", "play tilda", "end", "end", "strike 1", "strike 3", "strike 2", "end", "end", "strike 1"]}','4abcae3d2da3460b31d1092d8cb75bc8','pell',1,'b0d94349eb657212d5007e906203d961');
CREATE TABLE removed (
	fingerprint TEXT NOT NULL, 
	PRIMARY KEY (fingerprint)
);
INSERT INTO "removed" VALUES('580199b1d27c0b569f70a4bb1d166e26');
INSERT INTO "removed" VALUES('cc77615b0bc347b90076d70673b63832');
CREATE TABLE rulings (
	topic TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	time DATETIME NOT NULL, 
	PRIMARY KEY (topic, "key")
);
INSERT INTO "rulings" VALUES('spare','troll','','2027-02-03 12:00:15.000000');
INSERT INTO "rulings" VALUES('block','troll','troll','2027-02-03 12:00:15.000000');
INSERT INTO "rulings" VALUES('approve','797701712b65bb8312832efc492c010a','yes','2027-02-03 12:00:15.000000');
INSERT INTO "rulings" VALUES('approve','5efe742803e5f79bf4a160e541f8399c','yes','2027-02-03 12:00:15.000000');
INSERT INTO "rulings" VALUES('approve','1d08c1614b90faa067f339045fc61d2b','yes','2027-02-03 12:00:15.000000');
INSERT INTO "rulings" VALUES('approve','a3124741d68eec55bde90e9886c3ce60','yes','2027-02-03 12:00:15.000000');
INSERT INTO "rulings" VALUES('spare','tr0ll!','yes','2027-02-03 12:00:15.000000');
INSERT INTO "rulings" VALUES('names','','any','2027-02-03 12:00:15.000001');
CREATE TABLE schema_version (
	version INTEGER NOT NULL
);
INSERT INTO "schema_version" VALUES(3);
CREATE TABLE standings (
	board TEXT NOT NULL, 
	minus_sparks INTEGER NOT NULL, 
	posted DATETIME NOT NULL, 
	entry_id INTEGER NOT NULL, 
	holder TEXT NOT NULL, 
	name TEXT NOT NULL, 
	held BOOLEAN NOT NULL, 
	PRIMARY KEY (board, minus_sparks, posted, entry_id), 
	UNIQUE (holder, board)
)
 WITHOUT ROWID

;
INSERT INTO "standings" VALUES('daily/today/2027-02-03',-172,'2027-02-03 12:00:15.000000',3,'ليلى','ليلى',1);
INSERT INTO "standings" VALUES('dusk/all/0001-01-01',-132,'2027-02-03 12:00:15.000000',1,'оля','Оля',1);
INSERT INTO "standings" VALUES('dusk/all/0001-01-01',0,'2027-02-03 12:00:15.000000',4,'pell','Pell',1);
INSERT INTO "standings" VALUES('dusk/today/2027-02-03',-132,'2027-02-03 12:00:15.000000',1,'оля','Оля',1);
INSERT INTO "standings" VALUES('dusk/today/2027-02-03',0,'2027-02-03 12:00:15.000000',4,'pell','Pell',1);
INSERT INTO "standings" VALUES('dusk/week/2027-02-01',-132,'2027-02-03 12:00:15.000000',1,'оля','Оля',1);
INSERT INTO "standings" VALUES('dusk/week/2027-02-01',0,'2027-02-03 12:00:15.000000',4,'pell','Pell',1);
CREATE INDEX entries_by_fingerprint ON entries (fingerprint);
CREATE INDEX entries_by_holder ON entries (holder, seed);
CREATE INDEX entries_by_skeleton ON entries (skeleton);
CREATE INDEX entries_by_result ON entries (result_fingerprint);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('entries',5);
COMMIT;
